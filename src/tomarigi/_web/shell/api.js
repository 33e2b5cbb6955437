// Requests to /api/v1, in the reader's language.

import { language } from "../shared/i18n.js";
import { reloadIfUpgraded } from "./upgrade.js";
import { t } from "./words.js";

export const PATIENCE_MS = 15_000;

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

/**
 * A GET, or a POST if there is a body, unless `method` says otherwise.
 * A file is sent as it is, and anything else as JSON.
 * @param {string} path
 * @param {{ token?: string, body?: unknown, method?: string, patience?: number }} [parts]
 * @returns {Promise<any>}
 */
export async function request(path, { token, body, method, patience = PATIENCE_MS } = {}) {
  const url = address(path);
  url.searchParams.set("lang", language());
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isFile = body instanceof Blob;
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const response = await fetch(url, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(() => null);
  if (response?.status === 204) return true;
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  if (response && typeof reply?.detail === "string") {
    throw new Refusal(response.status, reply.detail);
  }
  throw new Refusal(0, t("unreachable"));
}
