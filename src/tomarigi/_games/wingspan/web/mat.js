// A player's mat: three habitats, each an action and a row of five slots.

import { h } from "../../shared/dom.js";
import { sentences } from "./describe.js";
import { habitOf, takesHabit } from "./habits.js";
import { icon, icons } from "./icons.js";
import { HABITATS, ROWS } from "./pieces.js";
import { askingWhy, birdTarget, offered, playing, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Habitat, Perch, Scene, Space } from "./types.js" */

/** What may be done to a bird on one's own mat. */
const BIRD_VERBS = ["lay", "pay egg", "use", "repeat"];

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function mat(scene, seat) {
  // A rival's mat is only to be looked at.
  const shown = seat === scene.view.seat ? scene : { ...scene, legal: new Map(), picks: {} };
  return h(
    "section",
    { class: ["mat", `seat-${seat}`], "aria-label": t("mat", { name: scene.names[seat] }) },
    HABITATS.map((habitat) => row(shown, seat, habitat)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Habitat} habitat
 */
function row(scene, seat, habitat) {
  const { view, catalogue } = scene;
  const perches = view.players[seat][habitat];
  const cubeAt = cubeColumn(scene, seat, habitat);
  const slots = catalogue.mat[habitat].map((_, column) =>
    h(
      "div",
      { class: ["slot", column >= catalogue.mat.egg_cost.length && "last"] },
      column < perches.length
        ? perchedBird(scene, perches[column])
        : emptySlot(scene, seat, habitat, column),
      column === cubeAt &&
        h("span", { class: ["action-cube", `seat-${seat}`], key: `cube:${seat}` }, icon("cube")),
    ),
  );
  return h(
    "div",
    { class: ["habitat", habitat], role: "group", "aria-label": term(habitat) },
    action(scene, seat, habitat),
    slots,
  );
}

/**
 * The cube starts on the open slot, then walks to each bird whose power is being decided.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Habitat} habitat
 */
function cubeColumn({ view }, seat, habitat) {
  if (view.active !== seat || view.action !== habitat) return -1;
  const perches = view.players[seat][habitat];
  const column = perches.findIndex((perch) => perch.bird === view.decision?.bird);
  return column < 0 ? perches.length : column;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Habitat} habitat
 */
function action(scene, seat, habitat) {
  const space = scene.catalogue.mat[habitat][scene.view.players[seat][habitat].length];
  // Someone who is choosing a habitat for a bird means that, not the row's action.
  const place = placing(scene, habitat);
  const name = place?.move
    ? placingCaption(scene)
    : sentences(
        t(`${habitat}Action`),
        t(`${habitat}Gives`, { n: space.amount }),
        space.trade && t(`${habitat}Trade`),
      );
  const sign = [
    h("span", { class: "habitat-name" }, icon(habitat), term(habitat)),
    h("span", { class: "action-name" }, place?.move ? name : t(`${habitat}Action`)),
    printed(habitat, space),
  ];
  if (seat !== scene.view.seat) return h("div", { class: "action", "aria-hidden": true }, sign);
  const { move } = ROWS[habitat];
  const tap = place ? { run: place.run } : (playing(scene, move) ?? askingWhy(scene, move));
  const look = { key: `action:${habitat}`, classes: ["action"], name };
  return target(look, { ...tap, label: term(habitat) }, sign);
}

/**
 * @param {Habitat} habitat
 * @param {Space} space
 */
function printed(habitat, { amount, trade }) {
  const { gives, takes } = ROWS[habitat];
  return h(
    "span",
    { class: "printed" },
    h("span", { class: "amount" }, icons(gives, amount)),
    trade && h("span", { class: "trade" }, icon(takes), icon("arrow"), icon(gives)),
  );
}

/**
 * @param {Scene} scene
 * @param {Perch} perch
 */
function perchedBird(scene, perch) {
  const acting = scene.view.decision?.bird === perch.bird;
  const moves = BIRD_VERBS.map((verb) => `${verb} ${perch.bird}`);
  const asked = BIRD_VERBS.find((verb) => offered(scene, verb).some((move) => move !== "lay eggs"));
  const tap = playing(scene, ...moves, acting && "cache");
  const card = birdTarget(scene, perch.bird, {
    tap: tap ?? (asked ? askingWhy(scene, `${asked} ${perch.bird}`) : undefined),
    perch,
    classes: [acting && "acting", tap && "asked"],
    unlit: true,
  });
  if (tap?.move) {
    // The action's eggs are one question, so quick taps on a bird all count.
    const repeats = tap.move.startsWith("lay ") && !scene.view.decision?.bird;
    const look = { key: `deed:${perch.bird}`, classes: ["deed"], name: "", repeats };
    return [card, target(look, tap, h("span", {}, deed(tap.move)))];
  }
  const habit = takesHabit(scene, perch.bird) && habitOf(scene, perch.bird);
  if (habit) card.append(h("span", { class: "habit-mark" }, t(habit)));
  return card;
}

/**
 * What the button on a bird will do, in a word or an icon.
 * @param {string} move
 */
function deed(move) {
  if (move.startsWith("lay ")) return ["+", icon("egg")];
  if (move.startsWith("pay egg ")) return ["−", icon("egg")];
  return t(move === "cache" ? "cacheHere" : "usePower");
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Habitat} habitat
 * @param {number} column
 */
function emptySlot(scene, seat, habitat, column) {
  const { view, catalogue } = scene;
  const eggs = catalogue.mat.egg_cost[column];
  const next = column === view.players[seat][habitat].length;
  const print = [
    eggs > 0 && h("span", { class: "egg-cost" }, h("span", {}, t("eggCost")), icons("egg", eggs)),
    printed(habitat, catalogue.mat[habitat][column]),
  ];
  if (next && view.active === seat && view.playing?.habitat === habitat) {
    return birdTarget(scene, view.playing.bird, { classes: ["arriving"] });
  }
  if (!next || eggs === undefined || seat !== view.seat) {
    return h("div", { class: ["space", next && "next"], "aria-hidden": true }, print);
  }
  const explain = () => scene.notify(t("slotHint", { action: t(`${habitat}Action`) }));
  const tap = placing(scene, habitat) ?? { run: explain };
  return target(
    {
      key: `slot:${habitat}`,
      classes: ["space", "next"],
      name: t("openSlot", { habitat: term(habitat), n: eggs }),
    },
    tap,
    print[0],
    tap.move ? h("span", { class: "caption" }, icon("bird"), placingCaption(scene)) : print[1],
  );
}

/** @param {Scene} scene */
function placingCaption(scene) {
  return t(scene.picks.bird ? "playHere" : "moveHere");
}

/**
 * Puts the chosen card, or a bird on the move, in this habitat.
 * @param {Scene} scene
 * @param {Habitat} habitat
 */
function placing(scene, habitat) {
  const { bird } = scene.picks;
  if (!bird && offered(scene, "move").length === 0) return undefined;
  const move = bird ? `play ${bird} ${habitat}` : `move ${habitat}`;
  return playing(scene, move) ?? askingWhy(scene, move);
}
