// Cards that a power lays before the player, of which one is kept.

import { h } from "../../shared/dom.js";
import { offeredBonus } from "./bonus-card.js";
import { HABITATS } from "./pieces.js";
import { birdTarget, offered, playing } from "./targets.js";
import { t } from "./words.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function offer(scene) {
  const { catalogue, view, seat } = scene;
  const birds = HABITATS.flatMap((habitat) => view.players[seat][habitat].map(({ bird }) => bird));
  const cards = offered(scene, "keep").flatMap((move) => {
    const id = move.slice("keep ".length);
    const tap = playing(scene, move);
    if (id in catalogue.bonus) return offeredBonus(scene, id, { tap, birds });
    return id in catalogue.birds ? birdTarget(scene, id, { tap }) : [];
  });
  return (
    cards.length > 0 &&
    h("section", { class: "offer" }, h("h2", {}, t("keepOne")), h("div", {}, cards))
  );
}
