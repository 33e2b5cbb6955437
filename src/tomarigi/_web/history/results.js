// The results of the person at this device, as the server keeps them.

import { adopted } from "../people/arrival.js";
import { me } from "../people/device.js";
import { request } from "../shell/api.js";
import { gameOf, isOnShelf } from "../shell/games.js";
import { t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Table, TableModule } from "../shared/types.js" */

/**
 * @typedef {"minded" | "played_on" | "position" | "own_deck" | "hints" | "stand_in" | "reissued"} Note
 */
/**
 * @typedef {object} Outcome
 * @property {string} id its table's
 * @property {string} game
 * @property {number} ended in Unix seconds
 * @property {number} seat
 * @property {{ name: string, bot: string | null }[]} seats
 * @property {number[]} totals by side, so a rival with no seat comes last
 * @property {number[]} winners
 * @property {(Note | "brought" | "real_table")[]} notes why it is not rated
 * @property {Record<string, number>[]} pad by side, the parts of a score on a real table
 * @property {boolean} counts towards wins and bests
 * @property {[before: number, after: number] | null} rating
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

const PAGE = 1000;

/**
 * @param {string} [game]
 * @param {string} [token] of another of this device's people
 * @returns {Promise<Result[]>} the latest first
 */
export async function loadResults(game, token) {
  await adopted();
  token ??= me()?.token;
  if (!token) return [];
  /** @type {any[]} */
  const all = [];
  for (let skip = 0; all.length === skip; skip += PAGE) {
    const query = new URLSearchParams({ skip: `${skip}`, ...(game && { game }) });
    all.push(...(await request(`me/results?${query}`, { token })));
  }
  return all
    .filter((result) => isOnShelf(result.game))
    .map(({ facts, options, ...result }) => ({
      ...result,
      // A result that a browser brought has only facts.
      ...gameOf(result.game).keeps?.({ options: { ...facts, ...options }, view: facts }),
    }));
}

/** @param {Result} result */
export function scoreOf({ totals, seat }) {
  return totals[seat];
}

/** @param {Result[]} results */
export function counted(results) {
  return results.filter(({ counts }) => counts);
}

/**
 * How it changed the rating, or why it did not.
 * @param {Result} result
 */
export function standingOf({ rating, notes: [note], counts, seats }) {
  if (rating) {
    const [before, n] = rating;
    return t("ratingNow", { n, change: `${n < before ? "−" : "+"}${Math.abs(n - before)}` });
  }
  if (note === "real_table") return t(note);
  if (!note || note === "brought" || (counts && seats.length === 1)) return "";
  return t(counts ? "unrated" : "uncounted", { why: t(note) });
}

/**
 * What there is to say of a player's result, in the light of those before it.
 * @param {Table} table a finished one
 * @param {string} token
 * @param {TableModule} module
 */
export async function remarkOn({ id, game }, token, { remark }) {
  const all = await loadResults(game, token);
  const place = all.findIndex((each) => each.id === id);
  if (place < 0) return "";
  const result = all[place];
  return (result.counts && remark?.(result, counted(all.slice(place + 1)))) || standingOf(result);
}
