// What the coach needs to know of a real game of Wingspan, besides the mats.

import { words } from "../../../shared/i18n.js";
import { icon } from "../icons.js";
import { FOODS } from "../pieces.js";
import { term } from "../words.js";
import { setOf } from "./options.js";

/** @import { Box } from "./types.js" */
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
  turnsOf: { en: "{name}’s turns left", ja: "{name}の残り手番" },
  playsOf: { en: "Turns that {name} spent playing a bird", ja: "{name}が鳥のプレイに使った手番" },
  automaCubes: { en: "The Automa’s cubes on the goal", ja: "目的に置かれたオートマのコマ" },
  tray: { en: "Bird tray", ja: "カードトレイ" },
  feeder: { en: "Birdfeeder", ja: "餌箱" },
  guesses: {
    en: "The mats and goals come from the sheet. If a goal, the tray or the feeder is left empty, the hint says what it made up.",
    ja: "個人ボードと目的はシートの内容を使います。目的、トレイ、餌箱が未入力なら、仮定した内容をヒントに表示します。",
  },
});

const FIRST_GROUP = 3; // seats, in Flock mode
const MOST_CARDS = 30;

/** @type {Questions} */
export function questions(form, table, seat, /** @type {Box} */ catalogue) {
  /** @type {any[]} */
  const players = table.players;
  /** @type {string[]} */
  const sets = table.sets ?? ["base"];
  const nectar = sets.includes("oceania");
  const flock = players.length > 5;
  /** @type {(cards: Record<string, { name: string, set: string }>) => Choices} */
  const inPlay = (cards) =>
    Object.entries(cards)
      .filter(([id, card]) => sets.includes(setOf(card)) || id in catalogue.printings.ja)
      .map(([id, { name }]) => [id, name]);
  const birds = inPlay(catalogue.birds);
  const bonusCards = inPlay(catalogue.bonus).filter(([id]) => !catalogue.bonus[id].automas_own);
  const foods = nectar ? [...FOODS, "nectar"] : FOODS;
  const foodName = (/** @type {any} */ food) => term(food);
  // Flock mode mixes both kinds of dice.
  const dice = [(flock || !nectar) && catalogue.feeder.faces, nectar && catalogue.nectar_faces];
  /** @type {Choices} */
  const faces = [...new Set(dice.flatMap((die) => die || []))].map((face) => [
    face,
    face.split("/").map(foodName).join(" / "),
  ]);
  /** @type {(string | undefined)[]} */
  const counted = table.goals.map((/** @type {string} */ id) => catalogue.goals[id]?.counts);

  const round = form.one("round", t("round"), upTo(catalogue.turns.length));
  const turns =
    catalogue.turns[round] + counted.slice(0, round).filter((c) => c === "nothing").length;
  const left = 1 + form.one("turns", t("turnsLeft"), upTo(turns));
  const names = players.map(({ name }) => name);
  const first = form.one("first", t("firstPlayer"), names);
  const tray = form.several("tray", t("tray"), birds, 3);
  const feeder = form.several("feeder", t("feeder"), faces, 5);

  /** @param {number} side */
  function holdings(side) {
    const { name, bonus } = players[side];
    const kinds = foods.map((id) => ({ id, name: foodName(id), picture: icon(id) }));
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
  /** @param {number} side */
  function turnsTaken(side) {
    const { name } = players[side];
    const inOrder = order(side) < order(seat) ? left - 1 : left;
    const asked = flock && side !== seat;
    const plays = counted[round] === "cubes";
    return {
      turns_left: asked ? form.count(`turns ${side}`, t("turnsOf", { name }), turns) : inOrder,
      ...(plays && { cubes: { play: form.count(`plays ${side}`, t("playsOf", { name }), turns) } }),
    };
  }

  const own = { ...holdings(seat), ...turnsTaken(seat) };
  const seated = players.map((player, side) => ({
    ...player,
    goal_counts: player.goal_counts.slice(0, round),
    ...(side === seat ? own : { ...holdings(side), ...turnsTaken(side) }),
  }));
  const automa = table.automa_holds && {
    ...table.automa_holds,
    goal_counts: table.automa_holds.goal_counts.slice(0, round),
    cubes: table.duet ? 0 : form.count("automa cubes", t("automaCubes"), turns),
  };
  const supply = { ...(tray.length && { tray }), ...(feeder.length && { feeder }) };
  form.note(t("guesses"));
  return {
    ...table,
    round: round + 1,
    first_player: first,
    ...(flock && seat >= FIRST_GROUP ? { second_group: supply } : supply),
    automa_holds: automa,
    players: seated,
  };
}

/** @param {number} last */
function upTo(last) {
  return Array.from({ length: last }, (_, index) => `${index + 1}`);
}
