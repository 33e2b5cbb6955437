// A table's WebSocket, which reconnects by itself.

import { language } from "../shared/i18n.js";
import { address } from "../shell/api.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
// The token or the table is no more, so trying again cannot help.
const TURNED_AWAY = [4401, 4403, 4404];

/**
 * @param {string} id
 * @param {string | undefined} token
 * @param {{ onTable(table: Table, first: boolean): void, onTrouble(text: string): void }} listener
 * @param {AbortSignal} signal
 */
export function follow(id, token, { onTable, onTrouble }, signal) {
  const url = address(`tables/${id}/live`);
  url.protocol = url.protocol.replace("http", "ws");
  let failures = 0;

  function connect() {
    if (signal.aborted) return;
    const socket = new WebSocket(url);
    let first = true;
    // Closing a socket that is still opening makes the browser log an error.
    const close = () => socket.readyState === WebSocket.OPEN && socket.close();
    signal.addEventListener("abort", close);
    socket.onopen = () => {
      if (signal.aborted) close();
      else socket.send(JSON.stringify({ token: token ?? null, lang: language() }));
    };
    socket.onmessage = ({ data }) => {
      const table = JSON.parse(data);
      if (signal.aborted || !("version" in table)) return;
      failures = 0;
      onTrouble("");
      onTable(table, first);
      first = false;
    };
    socket.onclose = ({ code, reason }) => {
      signal.removeEventListener("abort", close);
      if (signal.aborted) return;
      if (TURNED_AWAY.includes(code)) {
        onTrouble(reason);
        return;
      }
      // One dropped connection is not worth a notice.
      if (failures > 0) onTrouble(t("reconnecting"));
      const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
      setTimeout(connect, wait * (1 + Math.random() / 2));
    };
  }

  connect();
}
