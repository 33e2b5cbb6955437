// The tables that this browser sits at, with the tokens that prove it.

import { recall, remember } from "../shared/storage.js";
import { request } from "./api.js";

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
 * @property {Record<number, string>} tokens by seat
 * @property {Record<number, number>} read by seat, the log's length as its last turn ended
 * @property {number} playedAt
 * @property {boolean} over
 * @property {string} [challenge] that it is an attempt at
 * @property {boolean} [putAway] left off the start page; its address still opens it
 */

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
  const table = savedTable(id) ?? { id, tokens, hostToken, read: {}, over: false };
  save({ ...table, tokens: { ...table.tokens, ...tokens }, playedAt: Date.now(), putAway: false });
}

/**
 * A rematch has the same tokens as the game before it.
 * @param {string} id
 * @param {string} rematch
 */
export function keepRematch(id, rematch) {
  const table = savedTable(id);
  if (table && !savedTable(rematch)) keepSeats(rematch, table.tokens, table.hostToken);
}

/**
 * The secret with which this browser asks for a seat. Asking twice with it gives the same seat.
 * @param {number} [held] how many seats it has at that table already
 */
export function joinKey(held = 0) {
  // Unlike randomUUID, this also works on a home network's plain HTTP.
  const key = recall("key", crypto.getRandomValues(new BigUint64Array(3)).join("-"));
  remember("key", key);
  return `${key} ${held}`;
}

/**
 * @param {string} id
 * @param {string} name
 */
export async function takeSeat(id, name) {
  const key = joinKey(Object.keys(savedTable(id)?.tokens ?? {}).length);
  const { seat, token } = await request(`tables/${id}/seats`, { body: { name, key } });
  keepSeats(id, { [seat]: token });
}

/**
 * Open a table, seat its people on this device, and go to it.
 * @param {Setup} setup
 */
export async function startTable({ game, seats, options, clock, hints }) {
  const kinds = seats.map(({ bot }) => (bot ? `bot:${bot}` : "human"));
  const body = { game, seats: kinds, options, clock, hints };
  const { id, host_token: hostToken } = await request("tables", { body });
  /** @type {Record<number, string>} */
  const tokens = {};
  for (const { name } of seats.filter(({ bot, friend }) => !bot && !friend)) {
    const { seat, token } = await request(`tables/${id}/seats`, { body: { name } });
    tokens[seat] = token;
  }
  keepSeats(id, tokens, hostToken);
  location.hash = `#/table/${id}`;
}

/** @param {SavedTable} table */
function save(table) {
  const tables = [table, ...savedTables().filter(({ id }) => id !== table.id)];
  remember(
    "tables",
    tables.sort((a, b) => b.playedAt - a.playedAt),
  );
}
