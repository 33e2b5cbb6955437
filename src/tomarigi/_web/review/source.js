// A game's review, from the server that is working on it.

import { me } from "../people/device.js";
import { request, waitInWords } from "../shell/api.js";

/** @import { Moment, Review } from "../coach/types.js" */

const ASK_EVERY_MS = 400;
const QUEUED_EVERY_MS = 1500;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(done: number, wait: string) => void} report from 0 to 1, and any wait in words
 * @returns {Promise<Review | null>} null if the reader has left
 */
export function awaitReview(id, signal, report) {
  return awaitReady(`replays/${id}/review`, signal, report);
}

/**
 * Anything that the server answers with its progress until it is made.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(done: number, wait: string) => void} report
 */
export async function awaitReady(path, signal, report) {
  while (!signal.aborted) {
    const reply = await request(path, { token: me()?.token });
    if (!("progress" in reply)) return signal.aborted ? null : reply;
    report(reply.progress, reply.ahead ? waitInWords(reply) : "");
    await new Promise((resume) => setTimeout(resume, reply.ahead ? QUEUED_EVERY_MS : ASK_EVERY_MS));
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
