// The deck and the discard piles. A tap draws from one, or discards to your own.

import { h } from "../shared/dom.js";
import { cardFace, cardLabel, spoken } from "./card.js";
import { t } from "./words.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function deck({ context, view, catalogue }) {
  const move = "draw deck";
  return h(
    "div",
    { class: "hens-deck hens-stack" },
    h(
      "button",
      {
        class: ["hens-spot stacked", context.legal.has(move) && "lit"],
        key: "deck",
        onclick: () => context.play(move),
      },
      spoken(t("deckOf", { n: view.deck_size })),
      cardFace(null, catalogue),
      h("span", { class: "hens-count", "aria-hidden": true }, view.deck_size),
    ),
    h("span", { class: "hens-caption", "aria-hidden": true }, t("deck")),
  );
}

/** @param {Scene} scene */
export function ownPile(scene) {
  const { seat, step, choice } = scene;
  const held = step === "discard" && choice.held;
  return h(
    "div",
    { class: "hens-own-pile hens-stack" },
    pile(scene, seat, held ? `discard ${held.card.id}` : undefined),
    h("span", { class: "hens-caption", "aria-hidden": true }, t("ownPile")),
  );
}

/**
 * @param {Scene} scene
 * @param {number} owner
 * @param {string} [move] what a tap asks for
 */
export function pile({ context, view, catalogue }, owner, move = `draw pile ${owner}`) {
  const cards = view.players[owner].discard;
  const top = cards.at(-1);
  const name = context.names[owner];
  const label = top
    ? t("pileOf", { name, card: cardLabel(top, catalogue) })
    : t("emptyPile", { name });
  return h(
    "button",
    {
      class: [
        "hens-spot hens-pile",
        !top && "empty",
        cards.length > 1 && "stacked",
        context.legal.has(move) && "lit",
      ],
      key: `pile ${owner}`,
      onclick: () => context.play(move),
    },
    spoken(context.legal.get(move) ?? label),
    top && cardFace(top, catalogue, `pile ${owner} ${cards.length} ${top.id}`),
    cards.length > 1 && h("span", { class: "hens-count", "aria-hidden": true }, cards.length),
  );
}
