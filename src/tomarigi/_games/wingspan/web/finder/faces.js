// The table's own cards, drawn without a game.

import { h } from "../../../shared/dom.js";
import { birdCard } from "../bird-card.js";
import { face as bonusFace } from "../bonus-card.js";
import { birdInWords } from "../describe.js";
import { emblem } from "../goals.js";

/** @import { Props } from "../../../shared/dom.js" */
/** @import { Catalogue, Scene } from "../types.js" */
/** @import { Hit } from "./search.js" */

/**
 * A table at which the reader holds nothing, which is all that a card's face asks of a scene.
 * @param {Catalogue} catalogue
 */
export function emptyTable(catalogue) {
  const reader = { forest: [], grassland: [], wetland: [], bonus: [], bonus_offer: null };
  const scene = { catalogue, view: { players: [reader] }, seat: 0, picks: {} };
  return /** @type {Scene} */ (/** @type {unknown} */ (scene));
}

export const KINDS = /** @type {const} */ (["bird", "bonus", "goal"]);

/**
 * @param {Hit["kind"]} kind
 * @param {Catalogue} catalogue
 */
export function shelfOf(kind, { birds, bonus, goals }) {
  return { bird: birds, bonus, goal: goals }[kind];
}

/**
 * @param {Hit} hit
 * @param {Catalogue} catalogue
 */
export function printed({ kind, id }, catalogue) {
  return shelfOf(kind, catalogue)[id];
}

/**
 * @param {Hit} hit
 * @param {Catalogue} catalogue
 * @param {Props} [button] makes it one
 */
export function cardFace({ kind, id }, catalogue, button) {
  const tag = button ? "button" : "div";
  if (kind === "bonus") {
    return h(tag, { class: "bonus-card", ...button }, bonusFace(catalogue.bonus[id]));
  }
  if (kind === "goal") {
    const goal = catalogue.goals[id];
    return h(tag, { class: "goal-tile", ...button }, emblem(goal), h("span", {}, goal.name));
  }
  const name = h("span", { class: "visually-hidden" }, birdInWords(catalogue.birds[id]));
  const face = birdCard(emptyTable(catalogue), id);
  return h(tag, { class: "bird", ...button }, name, face);
}
