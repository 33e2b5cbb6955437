// Keeps a sheet: saved at every change, and scored by the server.

import { h } from "../shared/dom.js";
import { reasonFor, Refusal, request } from "../shell/api.js";
import { openShelf } from "./shelf.js";
import { t } from "./words.js";

/** @import { Desk, Sheet } from "./types.js" */

const PAUSE_MS = 80;
const RETRY_MS = 4000;

/**
 * @param {string} game
 * @param {Sheet} blank
 * @param {(sheet: Sheet) => Sheet} inPlay
 * @param {() => void} drawPage
 * @param {AbortSignal} signal
 */
export function openDesk(game, blank, inPlay, drawPage, signal) {
  const fault = h("p", { class: "fault", role: "alert" });
  /** @type {(() => unknown)[]} */
  let updates = [];
  const shelf = openShelf(game);
  let latest = 0;
  let timer = 0;
  // Kept until the next edit, so that a score which arrives late cannot wipe it.
  let fileFault = "";

  async function score() {
    const mine = latest;
    /** @type {Desk["result"]} */
    let result = null;
    let reason = "";
    try {
      result = await request(`games/${game}/score?partial=true`, { body: inPlay(desk.sheet) });
    } catch (error) {
      reason = error instanceof Refusal && error.status === 0 ? t("offline") : reasonFor(error);
      const passing = error instanceof Refusal && error.status !== 422;
      if (passing && mine === latest && !signal.aborted) timer = setTimeout(score, RETRY_MS);
    }
    if (mine !== latest) return;
    desk.result = result;
    fault.classList.toggle("passing", !fileFault && reason === t("offline"));
    // Left alone while it is the same, so that a screen reader says it once.
    if (fault.textContent !== (fileFault || reason)) fault.textContent = fileFault || reason;
    for (const update of updates) update();
  }

  function scoreSoon() {
    latest += 1;
    clearTimeout(timer);
    timer = setTimeout(score, PAUSE_MS);
  }

  /** @param {string} reason */
  function refuseFile(reason) {
    fileFault = reason;
    fault.classList.remove("passing");
    fault.textContent = reason;
  }

  /** @type {Desk<Sheet>} */
  const desk = {
    ...(shelf.current ?? { sheet: blank, turn: {} }),
    catalogue: null,
    seat: 0,
    result: null,
    name: (seat) => desk.sheet.players[seat].name.trim() || t("player", { n: seat + 1 }),
    save: () => shelf.save(desk),
    edited() {
      fileFault = "";
      desk.save();
      scoreSoon();
    },
    rebuilt() {
      desk.edited();
      desk.draw();
    },
    draw() {
      updates = [];
      desk.seat = Math.min(desk.seat, desk.sheet.players.length - 1);
      drawPage();
    },
    live(element, update) {
      updates.push(() => update(element));
      update(element);
      return element;
    },
  };
  window.addEventListener("online", scoreSoon, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return { desk, shelf, fault, refuseFile, scoreSoon };
}
