// The hand. A tap picks a card up, to place or to discard.

import { h } from "../../shared/dom.js";
import { cardFace, cardLabel, spoken } from "./card.js";
import { t } from "./words.js";

/** @import { Card, Scene, View } from "./types.js" */

/**
 * @param {View} view
 * @param {Card} card
 */
export function fitsAsHen(view, card) {
  return view.placements.some((placement) => placement.card === card.id && !placement.coop);
}

/** @param {Scene} scene */
export function hand(scene) {
  const { view, catalogue, seat } = scene;
  const colours = Object.keys(catalogue.breeds);
  const { hand: held, hand_size: size } = view.players[seat];
  const cards = (held ?? []).toSorted(
    (a, b) => colours.indexOf(a.colour) - colours.indexOf(b.colour) || a.value - b.value,
  );
  return h(
    "div",
    { class: "hens-hand", role: "group", "aria-label": t("hand") },
    cards.map((card, index) => {
      const copy = index - cards.findIndex(({ id }) => id === card.id);
      return handCard(scene, card, `hand ${card.id} ${copy}`);
    }),
    !held &&
      Array.from({ length: size }, () =>
        h("span", { class: "hens-spot" }, cardFace(null, catalogue)),
      ),
  );
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {string} key
 */
function handCard({ context, view, catalogue, step, choice, choose }, card, key) {
  const held = choice.held?.key === key;
  const coopOnly = step === "place" && !fitsAsHen(view, card);
  const playable = step === "place" || step === "discard";
  const label = cardLabel(card, catalogue);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // Out of step, the server says what comes first.
    if (!playable) context.play(`discard ${card.id}`);
    else choose(held ? {} : { held: { key, card }, faceDown: coopOnly }, event.detail === 0);
  };
  return h(
    "button",
    {
      class: ["hens-spot", playable && !choice.held && "lit", coopOnly && "coop-only"],
      key,
      "aria-pressed": held,
      onclick,
    },
    spoken(coopOnly ? t("fitsNowhere", { card: label }) : label),
    cardFace(card, catalogue, key),
    (coopOnly || (held && choice.faceDown)) &&
      h("span", { class: "hens-turned" }, cardFace(null, catalogue)),
  );
}
