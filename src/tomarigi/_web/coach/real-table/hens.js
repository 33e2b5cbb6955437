// What the coach needs to know of a real game of Hens, besides the barnyards.

import { t } from "./words.js";

/** @import { Choices, Questions } from "./form.js" */
/** @typedef {{ cards: Record<string, { name: string, copies: number }> }} Catalogue */

const HAND = 4;

/** @type {Questions} */
export function hens(form, table, seat, /** @type {Catalogue} */ { cards }) {
  /** @type {any[]} */
  const players = table.players;
  /** @type {Choices} */
  const choices = Object.entries(cards).map(([id, { name }]) => [id, name]);
  const hand = form.several("hand", t("hand"), choices, HAND);
  const piles = players.map(({ name }, side) =>
    side === seat ? [] : form.several(`pile ${side}`, t("topDiscard", { name }), choices, 1),
  );
  form.note(t("hensGuesses"));

  // Only the number of a rival's cards is seen, so any that are not in play will do.
  const placed = players.flatMap(({ yard = [] }) => yard.flat());
  const named = [...hand, ...piles.flat(), ...placed.map((hen) => `${hen?.colour} ${hen?.value}`)];
  const spare = Object.entries(cards).flatMap(([id, { copies }]) =>
    Array(Math.max(copies - named.filter((other) => other === id).length, 0)).fill(id),
  );
  return {
    ...table,
    players: players.map((player, side) => ({
      ...player,
      hand: side === seat ? hand : spare.splice(0, HAND),
      discard: piles[side],
    })),
  };
}
