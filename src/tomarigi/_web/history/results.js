// The results of the games that were played in this browser.

import { recall, remember } from "../shared/storage.js";
import { savedTable, updateSaved } from "../shell/saved.js";
import { sidesOf } from "../shell/seats.js";

/** @import { Table } from "../shared/types.js" */

/**
 * @typedef {object} Result
 * @property {string} id its table's
 * @property {string} game
 * @property {number} at
 * @property {number} seat the first that was played here
 * @property {{ name: string, bot: string | null }[]} seats
 * @property {number[]} totals by side, so the Automa's comes after the seats'
 * @property {number[]} winners
 * @property {"eaglet" | "eagle" | "eagle_eyed"} [automa] its level
 * @property {unknown} [automubon]
 * @property {number} [goal] the goal card in Hens
 */

/** @returns {Result[]} the latest first */
export function results() {
  return recall("results", []);
}

/**
 * Note a finished game, if this browser sat at it.
 * @param {Table} table
 * @param {number} [at]
 */
export function keepResult({ id, game, seats, options, view }, at = Date.now()) {
  const [seat] = Object.keys(savedTable(id)?.tokens ?? {}).map(Number);
  if (seat === undefined || !view?.over) return;
  updateSaved(id, { over: true });
  if (results().some((result) => result.id === id)) return;
  /** @type {Result} */
  const result = {
    id,
    game,
    at,
    seat,
    seats: seats.map(({ name, bot }) => ({ name, bot })),
    totals: sidesOf(view).map(({ score }) => score.total),
    winners: view.winners,
    automa: /** @type {Result["automa"]} */ (options.automa),
    automubon: options.automubon,
    goal: view.goal,
  };
  remember(
    "results",
    [result, ...results()].sort((a, b) => b.at - a.at),
  );
}

/** @param {Result} result */
export function scoreOf({ totals, seat }) {
  return totals[seat];
}

/**
 * The best house solo score with each goal card that has been played.
 * @param {Result[]} [among]
 */
export function bestByGoal(among = results()) {
  /** @type {Map<unknown, number>} */
  const best = new Map();
  for (const { seats, goal, totals } of among) {
    if (seats.length === 1 && goal)
      best.set(goal, Math.max(totals[0], best.get(goal) ?? -Infinity));
  }
  return best;
}
