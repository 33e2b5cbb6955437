// A game's review, from the server that is working on it.

import { request } from "../shell/api.js";

/** @import { Moment, Review } from "../coach/types.js" */

const ASK_EVERY_MS = 400;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(done: number) => void} report from 0 to 1
 * @returns {Promise<Review | null>} null if the reader has left
 */
export async function awaitReview(id, signal, report) {
  while (!signal.aborted) {
    const reply = await request(`replays/${id}/review`);
    if (!("progress" in reply)) return signal.aborted ? null : reply;
    report(reply.progress);
    await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
  }
  return null;
}

/**
 * The decisions that earned a grade, in the order played.
 * @param {Review} review
 * @param {number} seat
 */
export function momentsOf({ decisions }, seat) {
  return /** @type {Moment[]} */ (decisions.filter((one) => one.grade && one.seat === seat));
}
