// What the server says of itself: where others reach it, its clock and its bots.

import { request } from "./api.js";

/** @typedef {{ address: string | null, levels: string[], aheadMs: number }} About */

/** @type {Promise<About> | undefined} */
let asked;

export function aboutServer() {
  asked ??= request("server").then(
    ({ address, levels, time }) => ({ address, levels, aheadMs: time * 1000 - Date.now() }),
    (error) => {
      asked = undefined;
      throw error;
    },
  );
  return asked;
}
