// What the coach needs to know of a real game of Hens, besides the barnyards.

import { t } from "./words.js";

/** @import { Choices, Questions } from "./form.js" */
/** @typedef {{ cards: Record<string, { name: string }> }} Catalogue */

const HAND = 4;

/** @type {Questions} */
export function hens(form, table, seat, /** @type {Catalogue} */ { cards }) {
  /** @type {any[]} */
  const players = table.players;
  /** @type {Choices} */
  const choices = Object.entries(cards).map(([id, { name }]) => [id, name]);
  const hand = form.several(`hand ${seat}`, t("handOf", players[seat]), choices, HAND);
  form.require(`hand ${seat}`, t("wholeHand", { n: HAND }), hand.length === HAND);
  const piles = players.map(({ name }, side) =>
    side === seat ? [] : form.several(`pile ${side}`, t("topDiscard", { name }), choices, 1),
  );
  form.note(t("hensGuesses"));

  return {
    ...table,
    players: players.map((player, side) => ({
      ...player,
      hand: side === seat ? hand : HAND,
      discard: piles[side],
    })),
  };
}
