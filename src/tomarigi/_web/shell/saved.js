// The tables that this browser sits at, with the tokens that prove it.

import { recall, remember } from "../shared/storage.js";
import { request } from "./api.js";
import { seatName } from "./seats.js";

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {{ bot: string | null, name: string }[]} seats
 * @property {Record<string, unknown>} options
 */
/**
 * @typedef {object} SavedTable
 * @property {string} id
 * @property {Setup} setup
 * @property {string} hostToken
 * @property {Record<number, string>} tokens by seat
 * @property {Record<number, number>} read by seat, the log's length as its last turn ended
 * @property {number} playedAt
 * @property {boolean} over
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
 * Open a table, seat its people on this device, and go to it.
 * @param {Setup} setup
 */
export async function startTable(setup) {
  const { game, options } = setup;
  const seats = setup.seats.map(({ bot }) => (bot ? `bot:${bot}` : "human"));
  const { id, host_token: hostToken } = await request("tables", { body: { game, seats, options } });
  /** @type {Record<number, string>} */
  const tokens = {};
  for (const [index, { bot, name }] of setup.seats.entries()) {
    if (bot) continue;
    const body = { name: seatName(name, index) };
    const { seat, token } = await request(`tables/${id}/seats`, { body });
    tokens[seat] = token;
  }
  save({ id, setup, hostToken, tokens, read: {}, playedAt: Date.now(), over: false });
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
