// What the coach needs to know of a real game of Wingspan, besides the mats.

import { term } from "../../wingspan/words.js";
import { t } from "./words.js";

/** @import { Catalogue, Food } from "../../wingspan/types.js" */
/** @import { Choices, Questions } from "./form.js" */

/** @type {Food[]} */
const FOODS = ["invertebrate", "seed", "fish", "fruit", "rodent"];
const TURNS = [8, 7, 6, 5];
const RIVALS_CARDS = 3;
const RIVALS_FOOD = { invertebrate: 1, seed: 1 };

/** @type {Questions} */
export function wingspan(form, table, seat, /** @type {Catalogue} */ catalogue) {
  /** @type {any[]} */
  const players = table.players;
  /** @type {Choices} */
  const birds = Object.entries(catalogue.birds).map(([id, { name }]) => [id, name]);
  /** @type {Choices} */
  const foods = FOODS.map((food) => [food, term(food)]);
  /** @type {Choices} */
  const faces = [...foods, ["invertebrate/seed", `${term("invertebrate")} / ${term("seed")}`]];

  const round = form.one("round", t("round"), upTo(TURNS.length));
  const left = 1 + form.one("turns", t("turnsLeft"), upTo(TURNS[round]));
  const names = players.map(({ name }) => name);
  const first = form.one("first", t("firstPlayer"), names);
  const hand = form.several("hand", t("hand"), birds, 30);
  const food = form.several("food", t("food"), foods, 30);
  const tray = form.several("tray", t("tray"), birds, 3);
  const feeder = form.several("feeder", t("feeder"), faces, 5);
  form.note(t("wingspanGuesses", { n: RIVALS_CARDS }));

  // Only the number of a rival's cards is seen, so any that are not in play will do.
  const named = JSON.stringify([players, hand, tray]);
  /** @param {string[]} ids */
  const unused = (ids) => ids.filter((id) => !named.includes(`"${id}"`));
  const spareBirds = unused(Object.keys(catalogue.birds));
  const spareBonus = unused(Object.keys(catalogue.bonus));
  /** @param {number} side */
  const order = (side) => (side - first + players.length) % players.length;
  const stock = FOODS.map((kind) => [kind, food.filter((token) => token === kind).length]);
  return {
    ...table,
    round: round + 1,
    first_player: first,
    ...(tray.length && { tray }),
    ...(feeder.length && { feeder }),
    players: players.map((player, side) => ({
      ...player,
      turns_left: order(side) < order(seat) ? left - 1 : left,
      goal_counts: player.goal_counts.slice(0, round),
      hand: side === seat ? hand : spareBirds.splice(0, RIVALS_CARDS),
      food: side === seat ? Object.fromEntries(stock) : RIVALS_FOOD,
      bonus: side === seat || player.bonus.length ? player.bonus : spareBonus.splice(0, 1),
    })),
  };
}

/** @param {number} last */
function upTo(last) {
  return Array.from({ length: last }, (_, index) => `${index + 1}`);
}
