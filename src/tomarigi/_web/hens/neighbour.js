// The house solo's neighbour, who has a discard pile and nothing else.

import { h } from "../shared/dom.js";
import { cardFace, cardLabel, spoken } from "./card.js";
import { t } from "./words.js";

/** @import { Card, Scene } from "./types.js" */

const MOVE = "draw neighbour";

/**
 * @param {Scene} scene
 * @param {Card[]} cards
 */
export function neighbour({ context, catalogue }, cards) {
  const top = cards.at(-1);
  const name = t("neighbour");
  const label = top
    ? t("pileOf", { name, card: cardLabel(top, catalogue) })
    : t("emptyPile", { name });
  return h(
    "div",
    { class: "hens-rival hens-neighbour" },
    h(
      "div",
      { class: "hens-rival-parts" },
      h("p", {}, h("span", { class: "hens-name" }, name), h("small", {}, t("neighbourHint"))),
      h(
        "button",
        {
          class: [
            "hens-spot hens-pile",
            !top && "empty",
            cards.length > 1 && "stacked",
            context.legal.has(MOVE) && "lit",
          ],
          key: "neighbour",
          onclick: () => context.play(MOVE),
        },
        spoken(context.legal.get(MOVE) ?? label),
        top && cardFace(top, catalogue, `neighbour ${cards.length} ${top.id}`),
        cards.length > 1 && h("span", { class: "hens-count", "aria-hidden": true }, cards.length),
      ),
    ),
  );
}
