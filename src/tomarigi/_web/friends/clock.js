// The turn clock, and lengths of time in words.

import { h } from "../shared/dom.js";
import { language } from "../shared/i18n.js";
import { notify } from "../shell/notice.js";
import { aboutServer } from "../shell/server.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */

const HOUR = 3600;
const UNITS = Object.entries({ day: 24 * HOUR, hour: HOUR, minute: 60, second: 1 });
const WARNING_SECONDS = 15;

/**
 * In the largest unit that measures it exactly: "2 minutes", "3 days".
 * @param {number} seconds
 * @param {"long" | "narrow"} [unitDisplay]
 */
export function duration(seconds, unitDisplay = "long") {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  const words = (seconds / size).toLocaleString(language(), { style: "unit", unit, unitDisplay });
  return language() === "ja" ? words.replace(" ", "") : words;
}

/** @param {number} seconds */
function countdown(seconds) {
  if (seconds >= HOUR) return duration(Math.floor(seconds / HOUR) * HOUR, "narrow");
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * Shows your own time while it runs, and otherwise that of whoever has least.
 * @param {AbortSignal} signal
 */
export function turnClock(signal) {
  const element = h("span", { class: "turn-clock", role: "timer", hidden: true });
  let deadline = Infinity;
  let own = false;
  let warnedOf = 0;
  let aheadMs = 0;

  function tick() {
    element.hidden = deadline === Infinity;
    if (element.hidden) return;
    const n = Math.max(0, Math.ceil(deadline - (Date.now() + aheadMs) / 1000));
    const urgent = own && n <= WARNING_SECONDS;
    element.textContent = countdown(n);
    element.title = t("timeLeft", { time: countdown(n) });
    element.classList.toggle("own", own);
    element.classList.toggle("urgent", urgent);
    if (urgent && n > 0 && warnedOf !== deadline) {
      warnedOf = deadline;
      notify(t("hurry", { n }));
    }
  }

  /** @param {Table} table */
  async function set({ seats, seat, clock }) {
    // Without the server's time, this device's own will do until the next change.
    if (clock) aheadMs = (await aboutServer().catch(() => null))?.aheadMs ?? 0;
    const running = seats.map(({ deadline, away }) => (!away && deadline) || Infinity);
    own = seat !== null && running[seat] !== Infinity;
    deadline = seat !== null && own ? running[seat] : Math.min(...running);
    tick();
  }

  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, set };
}
