// The deck and the discard piles. What a tap would play is written on it, or asked in the bar.

import { h } from "../../shared/dom.js";
import { cardFace, cardLabel, spoken } from "./card.js";
import { t } from "./words.js";

/** @import { Child, Props } from "../../shared/dom.js" */
/** @import { Card, Scene } from "./types.js" */

/** @param {Scene} scene */
export function deck({ context, view, catalogue }) {
  const move = "draw deck";
  const label = context.legal.get(move);
  return h(
    "div",
    { class: "hens-deck hens-stack" },
    h(
      "button",
      {
        class: ["hens-spot stacked", label && "lit"],
        key: "deck",
        onclick: () => context.play(move),
      },
      spoken(
        label
          ? t("drawOf", { move: label, n: view.deck_size })
          : t("deckOf", { n: view.deck_size }),
      ),
      cardFace(null, catalogue),
      h("span", { class: "hens-count", "aria-hidden": true }, view.deck_size),
      caption(t(label ? "draw" : "deck")),
    ),
  );
}

/** @param {Scene} scene */
export function ownPile(scene) {
  const { context, view, seat, step, choice } = scene;
  const name = context.names[seat];
  const move = step === "discard" && choice.held && `discard ${choice.held.card.id}`;
  const onclick = () => {
    if (move) context.play(move);
    else if (step === "discard") context.notify(t("pickFirst"));
    // The server says why not.
    else if (step === "draw") context.play(`draw pile ${seat}`);
    else scene.open(name, (now) => discards(now, now.view.players[seat].discard));
  };
  const stack = { key: `pile ${seat}`, name, cards: view.players[seat].discard };
  return h(
    "div",
    { class: "hens-own-pile hens-stack" },
    pile(scene, stack, move || "", { onclick }, caption(t(move ? "discard" : "ownPile"))),
  );
}

/** @typedef {{ key: string, name: string, cards: Card[] }} Stack */

/**
 * A tap lifts the top card, to be read, and the bar offers to take it.
 * @param {Scene} scene
 * @param {Stack} stack
 * @param {string} move the draw from it
 * @param {() => void} look what a tap does when there is nothing to take
 */
export function theirPile(scene, stack, move, look) {
  const { context, choice, choose } = scene;
  const card = stack.cards.at(-1);
  if (!card || !context.legal.has(move)) return pile(scene, stack, move, { onclick: look });
  return pile(scene, stack, move, {
    "aria-pressed": choice.lifted?.move === move,
    onclick: (event) => choose({ lifted: { move, card } }, event.detail === 0),
  });
}

/**
 * @param {Scene} scene
 * @param {Card[]} cards
 */
export function discards({ catalogue }, cards) {
  const faces = cards
    .toReversed()
    .map((card) =>
      h(
        "span",
        { class: "hens-spot", role: "img", "aria-label": cardLabel(card, catalogue) },
        cardFace(card, catalogue),
      ),
    );
  return [
    h("h3", {}, t(cards.length ? "discardsFromTop" : "noDiscards")),
    h("div", { class: "hens-discards" }, faces),
  ];
}

/**
 * @param {Scene} scene
 * @param {Stack} stack
 * @param {string} move it is lit if this is legal
 * @param {Props} props
 * @param {Child} [below]
 */
function pile({ context, catalogue }, { key, name, cards }, move, props, below) {
  const top = cards.at(-1);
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
      key,
      ...props,
    },
    spoken(context.legal.get(move) ?? label),
    top && cardFace(top, catalogue, `${key} ${cards.length} ${top.id}`),
    cards.length > 1 && h("span", { class: "hens-count", "aria-hidden": true }, cards.length),
    below,
  );
}

/** @param {string} text */
function caption(text) {
  return h("span", { class: "hens-caption", "aria-hidden": true }, text);
}
