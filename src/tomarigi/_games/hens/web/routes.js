// Where Hens' cards come from and go to, judged from the table before and after.

import { byKey } from "../../shared/dom.js";

/** @import { Routes } from "../../shared/motion.js" */
/** @import { View } from "./types.js" */

export const TRAVELLERS = {
  pieces: "[data-piece]",
  zones: ".hens > *",
  scope: "",
};

/**
 * A card is named by where it lies: "hand CARD COPY", "yard SEAT CELL" or "pile SEAT HEIGHT CARD".
 * @param {HTMLElement} root
 * @param {View} before
 * @param {View} after
 * @returns {Routes}
 */
export function routes(root, before, after) {
  /** @param {HTMLElement} card */
  const placeOf = (card) => (card.dataset.piece ?? "").split(" ");
  /** @param {string | number} seat */
  const rival = (seat) => byKey(root, `yard ${seat}`)?.querySelector(".hens-name");
  /** @param {string} seat */
  const growth = (seat) =>
    after.players[Number(seat)].discard.length - before.players[Number(seat)].discard.length;

  return {
    from(card, gone) {
      const [area, seat] = placeOf(card);
      if (area === "pile" && growth(seat) < 0) return null;
      const twin = gone.find(({ dataset }) => dataset.card === card.dataset.card);
      if (area === "hand") return twin ?? byKey(root, "deck");
      return rival(seat) ?? twin ?? gone.find((other) => placeOf(other)[0] === "hand");
    },
    to(card) {
      const [area, seat] = placeOf(card);
      if (area === "hand") return byKey(root, "deck");
      return area === "pile" && growth(seat) < 0 ? rival(before.waiting[0]) : null;
    },
  };
}
