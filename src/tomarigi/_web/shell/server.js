// What the server says of itself: where others reach it, its clock and its bots.

import { request } from "./api.js";

/**
 * @typedef {object} Phones only the host's own browser is told this
 * @property {string} switch
 * @property {{ ip: string, adapter: string }[]} choices
 * @property {boolean} can_close
 * @property {boolean} reached
 */
/**
 * @typedef {object} About
 * @property {string | null} address
 * @property {Phones | null} phones
 * @property {string[]} levels
 * @property {number} aheadMs
 */

/** @type {Promise<About> | undefined} */
let asked;
let askedAt = 0;

/** @param {number} freshMs how old an answer may be */
export function aboutServer(freshMs = Infinity) {
  if (!asked || performance.now() - askedAt >= freshMs) {
    askedAt = performance.now();
    asked = request("server").then(
      ({ time, ...about }) => ({ ...about, aheadMs: time * 1000 - Date.now() }),
      (error) => {
        asked = undefined;
        throw error;
      },
    );
  }
  return asked;
}
