// What the coach needs to know of a real game of Wingspan, besides the mats.

import { words } from "../../../shared/i18n.js";
import { icon } from "../icons.js";
import { FOODS } from "../pieces.js";
import { term } from "../words.js";

/** @import { Catalogue } from "../types.js" */
/** @import { Choices, Questions } from "../../../coach/real-table/form.js" */

const t = words({
  handOf: { en: "{name}’s hand", ja: "{name}の手札" },
  round: { en: "Round", ja: "ラウンド" },
  turnsLeft: { en: "Turns left, with this one", ja: "残り手番（この手番を含む）" },
  firstPlayer: { en: "First player this round", ja: "このラウンドのスタートプレイヤー" },
  cardsOf: { en: "{name}’s hand size", ja: "{name}の手札の枚数" },
  foodOf: { en: "{name}’s food", ja: "{name}の餌" },
  bonusOf: { en: "{name}’s bonus cards", ja: "{name}のボーナスカード" },
  bonusesOf: { en: "{name}’s number of bonus cards", ja: "{name}のボーナスカードの枚数" },
  tray: { en: "Bird tray", ja: "カードトレイ" },
  feeder: { en: "Birdfeeder", ja: "餌箱" },
  guesses: {
    en: "The mats and goals come from the sheet. If a goal, the tray or the feeder is left empty, the hint says what it made up.",
    ja: "個人ボードと目的はシートの内容を使います。目的、トレイ、餌箱が未入力なら、仮定した内容をヒントに表示します。",
  },
});

const TURNS = [8, 7, 6, 5];
const MOST_CARDS = 30;

/** @type {Questions} */
export function questions(form, table, seat, /** @type {Catalogue} */ catalogue) {
  /** @type {any[]} */
  const players = table.players;
  /** @type {Choices} */
  const birds = Object.entries(catalogue.birds).map(([id, { name }]) => [id, name]);
  /** @type {Choices} */
  const bonusCards = Object.entries(catalogue.bonus).map(([id, { name }]) => [id, name]);
  /** @type {Choices} */
  const foods = FOODS.map((food) => [food, term(food)]);
  /** @type {Choices} */
  const faces = [...foods, ["invertebrate/seed", `${term("invertebrate")} / ${term("seed")}`]];

  const round = form.one("round", t("round"), upTo(TURNS.length));
  const left = 1 + form.one("turns", t("turnsLeft"), upTo(TURNS[round]));
  const names = players.map(({ name }) => name);
  const first = form.one("first", t("firstPlayer"), names);
  const tray = form.several("tray", t("tray"), birds, 3);
  const feeder = form.several("feeder", t("feeder"), faces, 5);

  /** @param {number} side */
  function holdings(side) {
    const { name, bonus } = players[side];
    const kinds = FOODS.map((id) => ({ id, name: term(id), picture: icon(id) }));
    const hand =
      side === seat
        ? form.several(`hand ${side}`, t("handOf", { name }), birds, MOST_CARDS)
        : form.count(`cards ${side}`, t("cardsOf", { name }), MOST_CARDS);
    const food = form.stock(`food ${side}`, t("foodOf", { name }), kinds);
    if (side === seat && bonus.length) return { hand, food, bonus };
    if (side !== seat) {
      // The coach never sees a rival's bonus cards, so their number is all that it needs.
      return { hand, food, bonus: form.count(`bonuses ${side}`, t("bonusesOf", { name }), 9) };
    }
    const own = form.several(`bonus ${side}`, t("bonusOf", { name }), bonusCards, 9);
    return { hand, food, bonus: own.length ? own : undefined };
  }

  /** @param {number} side */
  const order = (side) => (side - first + players.length) % players.length;
  const own = holdings(seat);
  const seated = players.map((player, side) => ({
    ...player,
    turns_left: order(side) < order(seat) ? left - 1 : left,
    goal_counts: player.goal_counts.slice(0, round),
    ...(side === seat ? own : holdings(side)),
  }));
  form.note(t("guesses"));
  return {
    ...table,
    round: round + 1,
    first_player: first,
    ...(tray.length && { tray }),
    ...(feeder.length && { feeder }),
    players: seated,
  };
}

/** @param {number} last */
function upTo(last) {
  return Array.from({ length: last }, (_, index) => `${index + 1}`);
}
