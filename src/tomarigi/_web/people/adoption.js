// Handing the server the seats and results that an earlier release kept in this browser.

import { forget, recall } from "../shared/storage.js";
import { request } from "../shell/api.js";
import { putAway, savedTable, savedTables, updateSaved } from "../shell/saved.js";
import { me, newPerson, personWith } from "./device.js";

/** @import { SavedTable } from "../shell/saved.js" */
/** @import { Person } from "./device.js" */
/** @typedef {Pick<SavedTable, "id" | "tokens" | "hostToken" | "putAway">} Held */

const TABLES_AT_ONCE = 10; // each has a seat's token and perhaps the host's
const RESULTS_AT_ONCE = 50;

/** It can be cut short, and carries on at the next visit. True if there was anything to do. */
export async function adoptOldGames() {
  const tables = savedTables().filter((table) => !table.offered && ownTokens(table).length > 0);
  /** @type {any[]} */
  const results = recall("results", []);
  if (tables.length + results.length === 0) return false;
  const person = me() ?? (await newPerson(nameLastTyped()));
  // Tables first: what the server saw of a game is worth more than what the browser noted.
  const inOrder = tables.toSorted((a, b) => Number(a.over) - Number(b.over));
  for (const some of inGroups(inOrder, TABLES_AT_ONCE)) await adopt(person, some);
  for (const some of inGroups(results, RESULTS_AT_ONCE)) {
    await request("me/results", { token: person.token, body: { results: some.map(brought) } });
  }
  forget("results");
  return true;
}

/**
 * An adopted token is dropped, so that locking this device out leaves it nothing.
 * @param {Person} person
 * @param {Held[]} tables
 */
export async function adopt({ token: own }, tables) {
  const held = tables.flatMap((table) =>
    ownTokens(table).map((token) => ({ id: table.id, token })),
  );
  /** @type {boolean[]} */
  const done = await request("me/seats", { token: own, body: { tables: held } });
  const spent = held.filter((_, n) => done[n]);
  for (const { id, putAway: away } of tables) {
    const { tokens = {}, hostToken } = savedTable(id) ?? {};
    /** @param {string} token */
    const now = (token) => (spent.some((it) => it.id === id && it.token === token) ? own : token);
    updateSaved(id, {
      tokens: Object.fromEntries(Object.entries(tokens).map(([seat, it]) => [seat, now(it)])),
      hostToken: hostToken && now(hostToken),
      offered: true,
    });
    if (away) putAway(id, true);
  }
}

/**
 * Where several shared the device, the first seat is its owner's, and the others stay guests.
 * @param {Held} table
 */
function ownTokens({ tokens, hostToken }) {
  const first = Object.values(tokens).find((token) => !personWith(token));
  return [first, hostToken].flatMap((token) => (token && !personWith(token) ? token : []));
}

function nameLastTyped() {
  /** @type {{ seats?: { bot: string | null, name: string, friend?: boolean }[] }} */
  const plan = recall("plan", {});
  return plan.seats?.find(({ bot, friend }) => !bot && !friend)?.name.trim() || recall("name", "");
}

/** @param {any} result */
function brought({ id, game, at, seat, seats, totals, winners, ...facts }) {
  return { id, game, ended: at / 1000, seat, seats, totals, winners, facts };
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} size
 */
function inGroups(items, size) {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, n) => items.slice(n * size, (n + 1) * size));
}
