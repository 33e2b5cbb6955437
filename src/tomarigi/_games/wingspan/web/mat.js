// A player's mat: three habitats, each an action and a row of five slots.

import { h } from "../../shared/dom.js";
import { sentences } from "./describe.js";
import { x } from "./expansion-words.js";
import { icon, icons, tally } from "./icons.js";
import { deed, perchedBird } from "./perch.js";
import { HABITATS, ROWS, WIDER_TRADES, filled } from "./pieces.js";
import { askingWhy, birdTarget, offered, playing, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Habitat, Player, Scene, Space } from "./types.js" */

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
  const covered = filled(perches) - perches.length;
  const slots = catalogue.mat[habitat].slice(covered).map((_, place) => {
    const perch = perches.at(place);
    const last = !perch && place + covered >= catalogue.mat.egg_cost.length;
    return h(
      "div",
      { class: ["slot", last && "last", perch?.sideways && "double"] },
      perch ? perchedBird(scene, perch) : emptySlot(scene, seat, habitat, place + covered),
      place === cubeAt &&
        h("span", { class: ["action-cube", `seat-${seat}`], key: `cube:${seat}` }, icon("cube")),
    );
  });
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
  const player = scene.view.players[seat];
  const space = scene.catalogue.mat[habitat][filled(player[habitat])];
  // Someone who is choosing a habitat for a bird means that, not the row's action.
  const place = placing(scene, habitat);
  const choice = playing(scene, `choose ${habitat}`);
  const caption = place?.move ? placingCaption(scene) : choice && x("chooseRow");
  const name =
    caption ?? sentences(...spaceInWords(habitat, space), ...pilesInWords(player, habitat));
  const sign = [
    h("span", { class: "habitat-name" }, icon(habitat), term(habitat)),
    h("span", { class: "action-name" }, caption ?? t(`${habitat}Action`)),
    piles(player, habitat),
    printed(habitat, space),
  ];
  if (seat !== scene.view.seat) {
    const told = sentences(...pilesInWords(player, habitat));
    const props = told ? { role: "img", "aria-label": told } : { "aria-hidden": true };
    return h("div", { class: "action", ...props }, sign);
  }
  const { move } = ROWS[habitat];
  // A bird may cover another in a full row, which has no slot to light.
  const isFull = filled(player[habitat]) === scene.catalogue.mat.egg_cost.length;
  const placed = place && (isFull ? place : { run: place.run });
  const tap = placed ?? choice ?? playing(scene, move) ?? askingWhy(scene, move);
  const look = { key: `action:${habitat}`, classes: ["action"], name };
  return target(look, { ...tap, label: term(habitat) }, sign);
}

/**
 * @param {Habitat} habitat
 * @param {Space} space
 */
function spaceInWords(habitat, { amount, trade, trades, reset }) {
  const wider = trades !== undefined && habitat !== "forest";
  return [
    t(`${habitat}Action`),
    reset && habitat !== "grassland" && x(`${habitat}Reset`),
    t(`${habitat}Gives`, { n: amount }),
    trade && (wider ? x(`${habitat}Trade`) : t(`${habitat}Trade`)),
    trades === 2 && x("twice"),
  ];
}

/**
 * @param {Player} player
 * @param {Habitat} habitat
 */
function pilesInWords({ cubes, spent_nectar: spent, nectar_points: points }, habitat) {
  return [
    cubes && cubes[habitat] > 0 && x("cubesHere", { n: cubes[habitat] }),
    spent && points && x("spentHere", { count: spent[habitat], n: points[habitat] }),
  ];
}

/**
 * This round's cubes beside the action, and the row's spent nectar.
 * @param {Player} player
 * @param {Habitat} habitat
 */
function piles(player, habitat) {
  const { cubes, spent_nectar: spent } = player;
  const title = sentences(...pilesInWords(player, habitat));
  return (
    title &&
    h(
      "span",
      { class: "row-piles", title },
      cubes && cubes[habitat] > 0 && tally("cube", cubes[habitat]),
      spent && tally("nectar", spent[habitat]),
    )
  );
}

/**
 * @param {Habitat} habitat
 * @param {Space} space
 */
function printed(habitat, { amount, trade, trades, reset }) {
  const { gives } = ROWS[habitat];
  const takes = trades === undefined ? [ROWS[habitat].takes] : WIDER_TRADES[habitat];
  const price = h(
    "span",
    { class: "price" },
    takes.flatMap((each, n) => [n > 0 && "/", icon(each)]),
  );
  return h(
    "span",
    { class: "printed" },
    reset && h("span", { class: "trade resets" }, icon("wild"), icon("arrow"), icon("reset")),
    h("span", { class: "amount" }, icons(gives, amount)),
    trade &&
      h("span", { class: "trade" }, price, icon("arrow"), icons(gives, 1), trades === 2 && "×2"),
  );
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
  const first = filled(view.players[seat][habitat]);
  const next = column === first;
  const print = [
    eggs > 0 && h("span", { class: "egg-cost" }, h("span", {}, t("eggCost")), icons("egg", eggs)),
    printed(habitat, catalogue.mat[habitat][column]),
  ];
  const arriving =
    view.decision?.seat === seat && view.playing?.habitat === habitat && view.playing.bird;
  if (arriving && next && eggs !== undefined) {
    const upright = playing(scene, "place upright");
    const card = birdTarget(scene, arriving, { classes: ["arriving"] });
    return [card, upright && deed(scene, arriving, upright, x("asUsual"))];
  }
  const sideways = arriving && column === first + 1 && playing(scene, "place sideways");
  if (sideways) {
    const caption = h("span", { class: "caption" }, icon("sideways"), x("laySideways"));
    return target({ key: "sideways", classes: ["space", "next"], name: "" }, sideways, caption);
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
  const ownMove = offered(scene, "move").length > 0 && scene.view.decision?.receiver === undefined;
  if (!bird && !ownMove) return undefined;
  const move = bird ? `play ${bird} ${habitat}` : `move ${habitat}`;
  return playing(scene, move) ?? askingWhy(scene, move);
}
