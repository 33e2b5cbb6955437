// What a power lays before the player, over the middle of the table, to choose from.

import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { offeredBonus } from "./bonus-card.js";
import { duetMap } from "./duet.js";
import { x } from "./expansion-words.js";
import { icon } from "./icons.js";
import { HABITATS, foodsOf, perchesOf } from "./pieces.js";
import { portrait } from "./portraits/index.js";
import { seatMark } from "./seat-mark.js";
import { birdTarget, offered, playing, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Scene } from "./types.js" */
/** @typedef {{ title: string, things: Child[], look?: string } | false} Offer */

/** @param {Scene} scene */
export function offer(scene) {
  if (scene.legal.size === 0) return false;
  const laid =
    bonusCards(scene) ||
    pack(scene) ||
    toCopy(scene) ||
    toSteal(scene) ||
    theirRows(scene) ||
    map(scene);
  return (
    laid &&
    h(
      "section",
      { class: ["offer", laid.look] },
      h("h2", {}, laid.title),
      h("div", {}, ...laid.things),
    )
  );
}

/**
 * What the legal moves with this verb are about.
 * @param {Scene} scene
 * @param {string} verb
 */
function subjects(scene, verb) {
  return offered(scene, verb).map((move) => move.slice(verb.length + 1));
}

/**
 * @param {Scene} scene
 * @returns {Offer}
 */
function bonusCards(scene) {
  const birds = perchesOf(scene.view.players[scene.seat]).map(({ bird }) => bird);
  const titles = {
    keep: t("keepOne"),
    discard: x("toDiscard"),
    score: x("toScore"),
    copy: x("toCopy"),
  };
  for (const [verb, title] of Object.entries(titles)) {
    const things = subjects(scene, verb)
      .filter((id) => id in scene.catalogue.bonus)
      .map((id) => offeredBonus(scene, id, { tap: playing(scene, `${verb} ${id}`), birds }));
    if (things.length > 0) return { title, things };
  }
  return false;
}

/**
 * The birds drawn, unless what is asked for now lies under them.
 * @param {Scene} scene
 * @returns {Offer}
 */
function pack(scene) {
  const { pack: ids, decision } = scene.view;
  const taps = ids.map((id) => playing(scene, `keep ${id}`, `tuck ${id}`, `give ${id}`));
  const shown = taps.some(Boolean) || (decision?.kind === "push_deck" && ids.length > 0);
  const title = decision?.kind === "pick_from_pack" ? t("keepOne") : x("drawn");
  return shown && { title, things: ids.map((id, at) => birdTarget(scene, id, { tap: taps[at] })) };
}

/**
 * @param {Scene} scene
 * @returns {Offer}
 */
function toCopy(scene) {
  const things = subjects(scene, "copy")
    .filter((id) => !scene.view.tray.includes(id))
    .map((id) => birdTarget(scene, id, { tap: playing(scene, `copy ${id}`) }));
  return things.length > 0 && { title: x("toCopy"), things };
}

/**
 * The stock of each rival who may be robbed. The Automa's has no count.
 * @param {Scene} scene
 * @returns {Offer}
 */
function toSteal(scene) {
  const { players } = scene.view;
  const sides = new Set(subjects(scene, "steal").map((theft) => Number(theft.split(" ").at(-1))));
  const things = [...sides].map((side) => {
    const piles = foodsOf(players[scene.seat]).map((food) => {
      const tap = playing(scene, `steal ${food} from ${side}`);
      const look = { key: `steal:${side}:${food}`, classes: ["food"], name: "" };
      return tap && target(look, tap, icon(food), h("b", {}, players.at(side)?.food[food]));
    });
    const who = h("span", { class: "who" }, seatMark(side), nameTag(scene.names[side]));
    return h("div", { class: "their-stock" }, who, piles);
  });
  return things.length > 0 && { title: x("toSteal"), things };
}

/**
 * The rows of the neighbour to whom a bird is passed.
 * @param {Scene} scene
 * @returns {Offer}
 */
function theirRows(scene) {
  const { view, catalogue, names } = scene;
  const side = view.decision?.receiver;
  if (side === undefined || offered(scene, "move").length === 0) return false;
  const things = HABITATS.map((habitat) => {
    const tap = playing(scene, `move ${habitat}`);
    const look = { key: `pass:${habitat}`, classes: ["space", "next"], name: "" };
    return h(
      "div",
      { class: ["their-row", habitat], role: "group", "aria-label": term(habitat) },
      icon(habitat),
      view.players[side][habitat].map(({ bird }) =>
        h("span", { class: "their-bird" }, portrait(bird, catalogue.birds[bird])),
      ),
      tap && target(look, tap, x("passHere")),
    );
  });
  return { title: t("mat", { name: names[side] }), things };
}

/**
 * @param {Scene} scene
 * @returns {Offer}
 */
function map(scene) {
  const placing = offered(scene, "token").length > 0;
  return placing && { title: x("duet"), things: [duetMap(scene)], look: "of-map" };
}
