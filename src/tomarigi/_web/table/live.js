// A table's WebSocket, which reconnects by itself.
//
// A connection can die without closing, as when a phone is locked or leaves the Wi-Fi. So a quiet
// one is asked whether it is alive, at once when the device wakes, and replaced if it does not say.

import { language } from "../shared/i18n.js";
import { address } from "../shell/api.js";
import { reloadIfUpgraded } from "../shell/upgrade.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const QUIET_MS = 10_000;
const ANSWER_MS = 8000;
// Someone is looking, and a needless new connection costs them less than an old table.
const ANSWER_ON_WAKING_MS = 1500;
// The token or the table is no more, so trying again cannot help.
const TURNED_AWAY = [4401, 4403, 4404];

/**
 * @param {string} id
 * @param {string | undefined} token
 * @param {object} listener
 * @param {(table: Table, first: boolean) => void} listener.onTable
 * @param {(text: string) => void} listener.onTrouble
 * @param {(status: number, reason: string) => void} listener.onRefused
 * @param {AbortSignal} signal
 */
export function follow(id, token, { onTable, onTrouble, onRefused }, signal) {
  if (signal.aborted) return;
  const url = address(`tables/${id}/live`);
  url.protocol = url.protocol.replace("http", "ws");
  /** @type {WebSocket | null} null between two tries */
  let socket = null;
  let failures = 0;
  let timer = 0;
  const following = new AbortController();

  /**
   * One thing is awaited at a time: the next try, the next heartbeat, or an answer.
   * @param {number} milliseconds
   * @param {() => void} step
   */
  function after(milliseconds, step) {
    clearTimeout(timer);
    timer = setTimeout(step, milliseconds);
  }

  function connect() {
    const opening = (socket = new WebSocket(url));
    let first = true;
    after(ANSWER_MS, retry);
    opening.onopen = () =>
      opening.send(JSON.stringify({ token: token ?? null, lang: language(), heartbeat: true }));
    opening.onmessage = ({ data }) => {
      after(QUIET_MS, () => ask(ANSWER_MS));
      const table = JSON.parse(data);
      if (!("version" in table)) return;
      if (failures > 0) reloadIfUpgraded(); // an upgrade drops every socket
      failures = 0;
      onTrouble("");
      onTable(table, first);
      first = false;
    };
    opening.onclose = ({ code, reason }) => {
      if (TURNED_AWAY.includes(code)) {
        stop();
        onRefused(code - 4000, reason);
      } else {
        retry();
      }
    };
  }

  /** @param {number} patience in milliseconds */
  function ask(patience) {
    if (socket?.readyState === WebSocket.OPEN) socket.send("{}");
    after(patience, retry);
  }

  function retry() {
    hangUp();
    // One dropped connection is not worth a notice.
    if (failures > 0) onTrouble(t("reconnecting"));
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
    after(wait * (1 + Math.random() / 2), connect);
  }

  function hangUp() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function wake() {
    if (document.hidden) return;
    if (socket) ask(ANSWER_ON_WAKING_MS);
    else connect();
  }

  function stop() {
    following.abort();
    clearTimeout(timer);
    if (socket?.readyState === WebSocket.CONNECTING) {
      // Closing a socket that is still opening makes the browser log an error.
      const opening = socket;
      opening.onopen = () => opening.close();
      socket = opening.onmessage = opening.onclose = null;
    }
    hangUp();
  }

  const whileFollowing = { signal: following.signal };
  document.addEventListener("visibilitychange", wake, whileFollowing);
  addEventListener("pageshow", wake, whileFollowing);
  addEventListener("online", wake, whileFollowing);
  signal.addEventListener("abort", stop, whileFollowing);
  connect();
}
