// The moment at a round's end: what it decided, shown once to each person.

import { h } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { doubleTapLength } from "../shared/taps.js";
import { namesOf } from "../shell/seats.js";
import { t } from "./log-words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { RoundEnd } from "./log-types.js" */

const REMEMBERED = 200;

/** @param {AbortSignal} signal */
export function roundEnds(signal) {
  /** @type {{ moment: string, dialog: HTMLDialogElement } | null} */
  let shown = null;
  /** @type {string | undefined} */
  let past;
  signal.addEventListener("abort", () => shown?.dialog.close());

  /**
   * @param {Table} table
   * @param {() => void} [next] once it is dismissed, or at once if there is nothing to show
   */
  function show(table, next) {
    const result = table.round_end;
    const moment = `${table.id}/${table.seat}/${result?.round}`;
    // Whoever opens a finished game, or comes to watch, has missed nothing.
    past ??= table.over || table.seat === null ? moment : "";
    if (shown?.moment === moment && shown.dialog.open) return;
    // Where taps are not guarded, a program is playing, and is not stopped.
    if (!result || moment === past || seen().includes(moment) || doubleTapLength() === 0) {
      next?.();
      return;
    }
    shown?.dialog.close();
    const dialog = open(result, table, () => {
      remember("rounds", [moment, ...seen()].slice(0, REMEMBERED));
    });
    dialog.addEventListener("close", () => signal.aborted || next?.());
    shown = { moment, dialog };
  }

  return { show };
}

/** @returns {string[]} */
function seen() {
  return recall("rounds", []);
}

/**
 * It takes no tap just after it opens, and stays on unseen to take the one just after it is dismissed.
 * @param {RoundEnd} result
 * @param {Table} table
 * @param {() => void} onRead
 */
function open(result, table, onRead) {
  const title = t("roundOver", { n: result.round });
  const props = { class: "button primary", key: "round-end", "aria-disabled": true };
  const button = h("button", props, t(table.over ? "toScores" : "goOn"));
  const dialog = h(
    "dialog",
    { class: "sheet round-end", "aria-label": title },
    h("div", { class: "round-end-head" }, h("h2", {}, title), h("p", {}, result.subject)),
    h(
      "div",
      { class: "round-end-body", tabindex: 0 },
      standings(result, table),
      result.notes.map((note) => h("p", {}, note)),
    ),
    button,
  );

  function dismiss() {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    dialog.classList.add("leaving");
    onRead();
    setTimeout(() => dialog.close(), doubleTapLength());
  }

  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target === button) dismiss();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape" || (event.repeat && event.target === button)) event.preventDefault();
    if (event.key === "Escape" && !event.repeat) dismiss();
  });
  // A phone's back gesture.
  dialog.addEventListener("cancel", onRead);
  dialog.addEventListener("close", () => dialog.remove());
  setTimeout(() => (button.ariaDisabled = "false"), doubleTapLength());
  document.body.append(dialog);
  dialog.showModal();
  button.focus();
  return dialog;
}

/**
 * @param {RoundEnd} result
 * @param {Table} table
 */
function standings({ columns, rows }, table) {
  const names = namesOf({ ...table, over: true }); // without the mark of a minded seat
  const headings = [h("span", { class: "visually-hidden" }, t("player")), ...columns];
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(({ seat, cells }) =>
        h(
          "tr",
          { class: [seat === table.seat && "own"], vars: { "--seat": `var(--seat-${seat})` } },
          h("th", { scope: "row" }, names[seat]),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
}
