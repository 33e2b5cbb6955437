// Which of this browser's tokens holds which seat. The server has the last word: see `locate`.

import { people } from "../people/device.js";
import { recall, remember } from "../shared/storage.js";
import { request } from "./api.js";

/** @import { Summary } from "../shared/types.js" */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {{ bot: string | null, name: string, friend?: boolean }[]} seats
 *   a friend's seat is left open for another device
 * @property {Record<string, unknown>} options
 * @property {number} [clock] seconds for each turn
 * @property {boolean} [hints] for everyone, where several people play
 */
/**
 * @typedef {object} SavedTable
 * @property {string} id
 * @property {string} [hostToken]
 * @property {Record<number, string>} tokens by seat: a player's, or else the seat's own
 * @property {Record<number, number>} read by seat, the log's length as its last turn ended
 * @property {number} playedAt
 * @property {boolean} over
 * @property {boolean} [offered] no seat of it is waiting to be adopted by a player
 * @property {boolean} [putAway] as the first release noted it
 */

const MOST_PUT_AWAY = 200;

/** @returns {SavedTable[]} the latest first */
export function savedTables() {
  return recall("tables", []);
}

/** @param {string} id */
export function savedTable(id) {
  return savedTables().find((table) => table.id === id);
}

/**
 * @param {string} id
 * @param {Partial<SavedTable>} change
 */
export function updateSaved(id, change) {
  const table = savedTable(id);
  if (table) save({ ...table, ...change });
}

/**
 * Keep these tokens, beside any that this browser has for the table already.
 * @param {string} id
 * @param {Record<number, string>} tokens
 * @param {string} [hostToken]
 */
export function keepSeats(id, tokens, hostToken) {
  const table = savedTable(id) ?? { id, tokens, hostToken, read: {}, over: false, offered: true };
  save({ ...table, tokens: { ...table.tokens, ...tokens }, playedAt: Date.now() });
}

/**
 * Every token here that may have a part in the table. The players' come last.
 * @param {string} id
 */
export function tokensFor(id) {
  const { tokens = {}, hostToken } = savedTable(id) ?? {};
  const players = people().map(({ token }) => token);
  const held = [...Object.values(tokens), ...(hostToken ? [hostToken] : [])];
  return [...new Set([...held.filter((token) => !players.includes(token)), ...players])];
}

/**
 * Ask the server where this browser's tokens sit: a seat may have been taken on another device,
 * freed, moved up or reissued.
 * @param {string} id
 */
export async function locate(id) {
  const tokens = tokensFor(id);
  if (tokens.length === 0) return;
  const tables = [{ id }, ...tokens.map((token) => ({ id, token }))];
  const [exists, ...found] = await request("summaries", { body: { tables } });
  if (exists) noteSeats(id, tokens, found);
}

/**
 * @param {string} id
 * @param {string[]} asked tokens
 * @param {(Pick<Summary, "seat" | "host"> | null)[]} found for each of them
 */
export function noteSeats(id, asked, found) {
  const saved = savedTable(id);
  const kept = Object.entries(saved?.tokens ?? {}).filter(([, token]) => !asked.includes(token));
  const seated = asked.flatMap((token, n) => {
    const seat = found[n]?.seat ?? null;
    return seat === null ? [] : [[seat, token]];
  });
  const hostToken = asked.findLast((_, n) => found[n]?.host);
  if (!saved && (hostToken || seated.length > 0)) keepSeats(id, {});
  updateSaved(id, { tokens: Object.fromEntries([...kept, ...seated]), hostToken });
}

/** @param {string} token of a player who has left this device */
export function dropToken(token) {
  const tables = savedTables().map((table) => ({
    ...table,
    tokens: Object.fromEntries(Object.entries(table.tokens).filter(([, it]) => it !== token)),
    hostToken: table.hostToken === token ? undefined : table.hostToken,
  }));
  remember(
    "tables",
    tables.filter(({ tokens, hostToken }) => hostToken || Object.keys(tokens).length > 0),
  );
}

/** @param {string} id of a table that may have been left off the start page */
export function isPutAway(id) {
  return putAwayTables().includes(id);
}

/**
 * @param {string} id
 * @param {boolean} away
 */
export function putAway(id, away) {
  if (away === isPutAway(id)) return;
  const others = putAwayTables().filter((other) => other !== id);
  remember("putAway", away ? [id, ...others].slice(0, MOST_PUT_AWAY) : others);
}

/** @returns {string[]} */
function putAwayTables() {
  return recall("putAway", []);
}

/** @param {SavedTable} table */
function save(table) {
  const tables = [table, ...savedTables().filter(({ id }) => id !== table.id)];
  remember(
    "tables",
    tables.sort((a, b) => b.playedAt - a.playedAt),
  );
}
