// The results of the games that were played in this browser.

import { recall, remember } from "../shared/storage.js";
import { gameOf } from "../shell/games.js";
import { savedTable, updateSaved } from "../shell/saved.js";
import { sidesOf } from "../shell/seats.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Table, TableModule } from "../shared/types.js" */

/**
 * @typedef {object} Outcome
 * @property {string} id its table's
 * @property {string} game
 * @property {number} at
 * @property {number} seat the first that was played here
 * @property {{ name: string, bot: string | null }[]} seats
 * @property {number[]} totals by side, so a rival with no seat comes last
 * @property {number[]} winners
 */
/**
 * @template [K={}] what the game's entry `keeps`
 * @typedef {Outcome & K} Result
 */

/**
 * What a game adds to the page of results.
 * @typedef {object} Past
 * @property {(result: Result<any>) => string} [rivalIn] the full name of the side with no seat
 * @property {(result: Result<any>, catalogue: any) => string} [subject] of a game with no rival
 * @property {(results: Result<any>[], catalogue: any) => Child} [soloPanel]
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
export function keepResult(table, at = Date.now()) {
  const { id, game, seats, view } = table;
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
    ...gameOf(game).keeps?.({ ...table, view }),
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

/** @param {string} game */
export function resultsIn(game) {
  return results().filter((result) => result.game === game);
}

/**
 * What the game says of a result, in the light of those before it.
 * @param {string} id a finished table's
 * @param {TableModule} module
 */
export function remarkOn(id, { remark }) {
  const result = results().find((each) => each.id === id);
  if (!result || !remark) return "";
  const all = resultsIn(result.game);
  return remark(result, all.slice(all.findIndex((each) => each.id === id) + 1));
}
