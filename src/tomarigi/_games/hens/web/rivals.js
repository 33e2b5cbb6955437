// Each rival's score, barnyard and discard pile. A tap on the barnyard enlarges it.

import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { spoken } from "./card.js";
import { neighbour } from "./neighbour.js";
import { discards, theirPile } from "./piles.js";
import { points, scoreLines } from "./standing.js";
import { t } from "./words.js";
import { yard } from "./yard.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function rivals(scene) {
  const count = scene.view.players.length;
  const inTurnOrder = Array.from({ length: count - 1 }, (_, n) => (scene.seat + 1 + n) % count);
  return h(
    "div",
    { class: "hens-rivals" },
    inTurnOrder.map((seat) => rival(scene, seat)),
    scene.view.neighbour && neighbour(scene, scene.view.neighbour),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function rival(scene, seat) {
  const { context, view } = scene;
  const name = context.names[seat];
  const { score, discard: cards } = view.players[seat];
  const look = () => scene.open(t("yardOf", { name }), (now) => theirSide(now, seat));
  const miniature = yard(scene, seat);
  miniature.ariaHidden = "true";
  return h(
    "div",
    {
      class: ["hens-rival", view.waiting.includes(seat) && "deciding"],
      vars: { "--seat": `var(--seat-${seat})` },
    },
    h(
      "div",
      { class: "hens-rival-parts" },
      h(
        "button",
        {
          class: "hens-rival-yard",
          key: `yard ${seat}`,
          onclick: look,
        },
        nameTag(name, "hens-name"),
        h("span", { class: "hens-total" }, points(score.total)),
        spoken(t("openYard")),
        miniature,
      ),
      theirPile(scene, { key: `pile ${seat}`, name, cards }, `draw pile ${seat}`, look),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function theirSide(scene, seat) {
  return [
    h("div", { class: "hens-yard" }, yard(scene, seat)),
    scoreLines(scene, seat),
    discards(scene, scene.view.players[seat].discard),
  ];
}
