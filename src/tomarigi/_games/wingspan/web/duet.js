// The Duet map: in small beside the rival, in full to read or to place a token, and its reset tokens.

import { h, svg } from "../../shared/dom.js";
import { sentences } from "./describe.js";
import { x } from "./expansion-words.js";
import { icon } from "./icons.js";
import { ROWS, sidesOf } from "./pieces.js";
import { showingFirst } from "./reading.js";
import { seatMark } from "./seat-mark.js";
import { askingWhy, offered, playing, target } from "./targets.js";
import { termButtonsOf } from "./teach/look-up.js";
import { term } from "./words.js";

/** @import { MapSpace, Scene } from "./types.js" */

/**
 * In spaces from the top left. Even rows sit half a space to the right.
 * @param {MapSpace} space
 */
function centre({ row, column }) {
  return { x: column - (row % 2) / 2, y: row - 0.5 };
}

/**
 * @param {Scene} scene
 * @param {string} id
 * @returns {number} the side whose token is there, or -1
 */
function holder({ view }, id) {
  return sidesOf(view).findIndex(({ duet }) => duet?.includes(id));
}

/** @param {Scene} scene */
function standings({ view, names }) {
  return sidesOf(view).map(({ duet = [], score }, side) =>
    x("mapStanding", { name: names[side], count: duet.length, n: score.parts.duet }),
  );
}

/** @param {Scene} scene */
export function smallMap(scene) {
  if (!scene.view.duet) return false;
  const dots = Object.entries(scene.catalogue.duet_map).map(([id, space]) => {
    const side = holder(scene, id);
    const { x: left, y: top } = centre(space);
    const classes = [space.habitat, side >= 0 && "claimed", side >= 0 && `seat-${side}`];
    return h("span", { class: classes, vars: { "--x": left, "--y": top } });
  });
  const run = () => scene.open(x("duet"), mapPage);
  const name = sentences(x("duet"), ...standings(scene));
  return target(
    { key: "map", classes: ["small-map"], name },
    { run, opens: true },
    h("span", { class: "map-grid" }, dots),
  );
}

/** @param {Scene} scene */
function mapPage(scene) {
  return [
    duetMap({ ...scene, legal: new Map() }),
    h(
      "ul",
      { class: "map-standings" },
      standings(scene).map((line, side) => h("li", {}, seatMark(side), line)),
    ),
    h("p", { class: "hint" }, x("mapRule")),
    termButtonsOf("duet", "reset-space", "beak"),
  ];
}

/** @param {Scene} scene */
export function duetMap(scene) {
  const spaces = Object.entries(scene.catalogue.duet_map);
  return h(
    "div",
    { class: "duet-map" },
    h(
      "div",
      { class: "map-grid" },
      links(scene),
      spaces.map(([id, space]) => mapSpace(scene, id, space)),
    ),
    resetSpace(scene),
  );
}

/**
 * The lines between spaces, bold where they join one side's tokens.
 * @param {Scene} scene
 */
function links(scene) {
  const map = scene.catalogue.duet_map;
  const lines = Object.entries(map).flatMap(([id, space]) =>
    space.neighbours
      .filter((other) => other > id)
      .map((other) => {
        const [from, to, side] = [centre(space), centre(map[other]), holder(scene, id)];
        const joined = side >= 0 && side === holder(scene, other);
        const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
        return svg("path", { d, class: joined ? `joined seat-${side}` : "apart" });
      }),
  );
  return svg(
    "svg",
    { viewBox: "0 0 6.5 6", preserveAspectRatio: "none", "aria-hidden": true },
    lines,
  );
}

/** @param {MapSpace} space */
function symbolOf({ symbol: { nest, food, side, min, max } }) {
  if (min || max) {
    return h("span", { class: "map-span" }, icon("wingspan"), min ? `${min}+` : `≤${max}`);
  }
  return icon(nest ?? food ?? `beak-${side}`);
}

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {MapSpace} space
 */
function mapSpace(scene, id, space) {
  const { row, column, habitat, text, bonus } = space;
  const side = holder(scene, id);
  const name = sentences(
    x("mapSpace", { row, column, habitat: term(habitat), symbol: text }),
    bonus && x(`${habitat}Bonus`),
    side >= 0 && x("heldBy", { name: scene.names[side] }),
  );
  const move = `token ${id}`;
  const placing = offered(scene, "token").length > 0;
  const unlit = placing ? askingWhy(scene, move) : { run: () => scene.notify(name) };
  const { x: left, y: top } = centre(space);
  const classes = ["map-space", habitat, side >= 0 && "claimed", side >= 0 && `seat-${side}`];
  return target(
    { key: `space:${id}`, classes, name, vars: { "--x": left, "--y": top } },
    playing(scene, move) ?? unlit,
    h("span", { class: "map-disc" }, symbolOf(space)),
    h("span", { class: "map-region" }, icon(habitat)),
    bonus && h("span", { class: "map-bonus" }, icon(ROWS[habitat].gives)),
  );
}

/** @param {Scene} scene */
function resetSpace(scene) {
  const counts = scene.view.players.map(({ duet_resets: n = 0 }) => n);
  const name = sentences(
    x("resetSpace"),
    ...counts.map((n, seat) => x("resetTokens", { name: scene.names[seat], n })),
  );
  return target(
    { key: "space:reset", classes: ["reset-space"], name },
    playing(scene, "token reset") ?? { run: () => scene.notify(name) },
    icon("reset"),
    x("resetSpace"),
    h(
      "span",
      { class: "goal-counts" },
      counts.map((n, seat) => n > 0 && seatMark(seat, n)),
    ),
  );
}

/**
 * A token from the reset space, which lies beside what it can reset while it may be spent.
 * @param {Scene} scene
 * @param {"feeder" | "tray"} place
 */
export function resetToken(scene, place) {
  const tap = playing(scene, `spend token on ${place}`);
  if (!tap) return false;
  const n = scene.view.players[scene.seat].duet_resets ?? 0;
  return target(
    { key: `reset:${place}`, classes: ["reset-token", `seat-${scene.seat}`], name: "" },
    showingFirst(scene, { ...tap, shortcut: true }, x("resetSpace"), () =>
      h("p", {}, x(`${place}Token`, { n })),
    ),
    icon("reset"),
    h("b", {}, n),
  );
}
