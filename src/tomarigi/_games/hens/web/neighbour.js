// The house solo's neighbour, who has a discard pile and nothing else.

import { h } from "../../shared/dom.js";
import { discards, theirPile } from "./piles.js";
import { t } from "./words.js";

/** @import { Card, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Card[]} cards
 */
export function neighbour(scene, cards) {
  const name = t("neighbour");
  const look = () => scene.open(name, (now) => discards(now, now.view.neighbour ?? []));
  return h(
    "div",
    { class: "hens-rival hens-neighbour" },
    h(
      "div",
      { class: "hens-rival-parts" },
      h("p", {}, h("span", { class: "hens-name" }, name), h("small", {}, t("neighbourHint"))),
      theirPile(scene, { key: "neighbour", name, cards }, "draw neighbour", look),
    ),
  );
}
