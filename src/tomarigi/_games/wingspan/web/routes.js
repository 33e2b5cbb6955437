// Where Wingspan's pieces come from and go to, judged from the table before and after.

import { byKey } from "../../shared/dom.js";
import { foodsOf, perchesOf } from "./pieces.js";

/** @import { Routes } from "../../shared/motion.js" */
/** @import { View } from "./types.js" */

export const TRAVELLERS = {
  pieces: '.bird, .die, .action-cube, [data-key^="egg:"], [data-piece]',
  zones: ".habitat, .layout > *",
  scope: "wingspan",
};

/**
 * @param {HTMLElement} root
 * @param {View} before
 * @param {View} after
 * @returns {Routes}
 */
export function routes(root, before, after) {
  const seat = after.seat ?? 0;
  const mover = before.decision?.seat ?? before.active ?? seat;
  /** @param {string} key */
  const at = (key) => byKey(root, key);
  /** @param {HTMLElement} piece */
  const nameOf = (piece) => (piece.dataset.piece ?? piece.dataset.key ?? "").split(":");
  /** @param {string} id */
  const holder = (id) =>
    after.players.findIndex(
      (player) =>
        (player.hand ?? player.seen).includes(id) ||
        perchesOf(player).some(({ bird }) => bird === id),
    );
  const acting = () => at(`bird:${before.playing?.bird ?? before.decision?.bird}`);

  /** @param {string} face */
  function taker(face) {
    if (mover !== seat) return at(`player:${mover}`);
    const gained = foodsOf(after.players[seat]).find(
      (food) =>
        face.includes(food) && after.players[seat].food[food] > before.players[seat].food[food],
    );
    return gained && at(`food:${gained}`);
  }

  return {
    from(piece) {
      const [kind, id] = nameOf(piece);
      if (kind === "die") return piece;
      if (kind === "cube") return at(`player:${seat}`);
      if (kind === "egg") return acting() ?? root.querySelector(".grassland .action");
      return piece.closest(".mat, .rival") ? at(`player:${holder(id)}`) : at("deck");
    },
    to(piece) {
      const [kind, id] = nameOf(piece);
      if (kind === "die") return taker(id);
      // The cube walks on to the head of its row, whatever powers it passed on the way.
      if (kind === "cube") return root.querySelector(`.mat .${before.action} .action`);
      if (kind === "egg") return acting() ?? root.querySelector(".wetland .action");
      if (after.discard.includes(id)) return at("discard");
      return holder(id) < 0 ? (acting() ?? at("automa")) : at(`player:${holder(id)}`);
    },
  };
}
