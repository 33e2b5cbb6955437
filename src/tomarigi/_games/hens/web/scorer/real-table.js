// What the coach needs to know of a real game of Hens, besides the barnyards.

import { words } from "../../../shared/i18n.js";

/** @import { Choices, Questions } from "../../../coach/real-table/form.js" */
/** @typedef {{ cards: Record<string, { name: string }>, hand_size: number }} Catalogue */

const t = words({
  handOf: { en: "{name}’s hand", ja: "{name}の手札" },
  wholeHand: { en: "all {n} cards of the hand", ja: "手札{n}枚すべて" },
  topDiscard: { en: "{name}’s top discard", ja: "{name}の捨て札の一番上" },
  guesses: {
    en: "The barnyards and the goal come from the sheet. If no goal is chosen, the hint says which it made up.",
    ja: "鶏舎と目標カードはシートの内容を使います。目標が未選択なら、仮定した内容をヒントに表示します。",
  },
});

/** @type {Questions} */
export function questions(form, table, seat, /** @type {Catalogue} */ { cards, hand_size: size }) {
  /** @type {any[]} */
  const players = table.players;
  /** @type {Choices} */
  const choices = Object.entries(cards).map(([id, { name }]) => [id, name]);
  const hand = form.several(`hand ${seat}`, t("handOf", players[seat]), choices, size);
  form.require(`hand ${seat}`, t("wholeHand", { n: size }), hand.length === size);
  const piles = players.map(({ name }, side) =>
    side === seat ? [] : form.several(`pile ${side}`, t("topDiscard", { name }), choices, 1),
  );
  form.note(t("guesses"));

  return {
    ...table,
    players: players.map((player, side) => ({
      ...player,
      hand: side === seat ? hand : size,
      discard: piles[side],
    })),
  };
}
