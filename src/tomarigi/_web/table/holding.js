// Keeping up with which seats this device holds, which others can change.

import { Refusal, request } from "../shell/api.js";
import { locate, noteSeats, savedTable, tokensFor } from "../shell/saved.js";

/** @import { Table } from "../shared/types.js" */

/**
 * Settles which seats are held. With one token that takes a single request, whose reply is given.
 * @param {string} id
 * @returns {Promise<Table | undefined>}
 */
export async function findHeld(id) {
  const tokens = tokensFor(id);
  try {
    if (tokens.length === 1) {
      const table = await request(`tables/${id}`, { token: tokens[0] });
      noteSeats(id, tokens, [table]);
      return table;
    }
  } catch (error) {
    if (!(error instanceof Refusal && [401, 403].includes(error.status))) throw error;
  }
  await locate(id);
  return undefined;
}

/**
 * Differs whenever a seat may have changed hands.
 * @param {Table | null} table
 */
export function occupancy(table) {
  return `${table?.seats.map(({ taken, invited, reissued }) => [taken, invited, reissued])}`;
}

/** @param {string} id */
export function heldNow(id) {
  const { tokens = {}, hostToken } = savedTable(id) ?? {};
  return { tokens, hostToken };
}
