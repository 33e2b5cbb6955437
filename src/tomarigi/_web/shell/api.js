// Requests to /api/v1, in the reader's language.

import { language } from "../shared/i18n.js";
import { reloadIfUpgraded } from "./upgrade.js";
import { t } from "./words.js";

export const PATIENCE_MS = 15_000;
const EVENTS = "text/event-stream";

/** A request that failed, with a sentence for the reader. Status 0 means that nothing answered. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/**
 * A sentence for the reader. Anything but a refusal also goes to the console.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  reloadIfUpgraded(); // the usual cause of a file that will not load
  return t("fault");
}

/** @param {string} path */
export function address(path) {
  return new URL(`api/v1/${path}`, document.baseURI);
}

/** @typedef {{ ahead: number, seconds: number | null }} Wait a place in the coach's queue */

/** @param {Wait} wait */
export function waitInWords({ ahead, seconds }) {
  if (seconds === null) return t("queued", { n: ahead });
  if (seconds < 90) return t("queuedSeconds", { n: ahead, time: Math.ceil(seconds / 5) * 5 });
  return t("queuedMinutes", { n: ahead, time: Math.round(seconds / 60) });
}

/**
 * A GET, or a POST if there is a body, unless `method` says otherwise.
 * A file is sent as it is, and anything else as JSON.
 * @param {string} path
 * @param {object} [parts]
 * @param {string} [parts.token]
 * @param {unknown} [parts.body]
 * @param {string} [parts.method]
 * @param {number} [parts.patience] which starts afresh with each news of the wait
 * @param {AbortSignal} [parts.signal] gives up a place in the coach's queue
 * @param {(sentence: string) => void} [parts.onWait] is told of that place each second
 * @returns {Promise<any>}
 */
export async function request(path, parts = {}) {
  const { token, body, method, patience = PATIENCE_MS, signal, onWait } = parts;
  const url = address(path);
  url.searchParams.set("lang", language());
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  // Whoever is this patient is asking the coach, and must not give up while in its queue.
  if (onWait || patience > PATIENCE_MS) headers.set("Accept", `application/json, ${EVENTS}`);
  const isFile = body instanceof Blob;
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const givingUp = new AbortController();
  const giveUp = () => givingUp.abort();
  let timer = setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  /** @param {Wait} wait */
  function hear(wait) {
    clearTimeout(timer);
    timer = setTimeout(giveUp, patience);
    onWait?.(waitInWords(wait));
  }
  const { status, body: reply } = await fetch(url, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: givingUp.signal,
  })
    .then((response) => read(response, hear))
    .catch(() => ({ status: 0, body: null }));
  clearTimeout(timer);
  signal?.removeEventListener("abort", giveUp);
  if (status === 204) return true;
  if (status < 300 && reply) return reply;
  if (typeof reply?.detail === "string") throw new Refusal(status, reply.detail);
  throw new Refusal(0, t("unreachable"));
}

/**
 * @param {Response} response
 * @param {(wait: Wait) => void} hear
 * @returns {Promise<{ status: number, body: any }>}
 */
async function read(response, hear) {
  const { status, headers, body } = response;
  if (!body || headers.get("Content-Type") !== EVENTS) {
    return { status, body: status === 204 ? null : await response.json() };
  }
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    const { value, done } = await reader.read();
    if (done) return { status: 0, body: null };
    const events = (unread + value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const data = JSON.parse(event.slice("data:".length));
      if ("status" in data) return data;
      hear(data);
    }
  }
}
