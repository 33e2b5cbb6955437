// The one line that says what is being decided, with the game's buttons and undo.

import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { listOf } from "../shared/i18n.js";
import { turnPause } from "./pause.js";
import { t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Table } from "../shared/types.js" */

/** @param {() => unknown} undo */
export function promptBar(undo) {
  const line = h("p", { class: "prompt-line", role: "status", tabindex: -1 });
  const buttons = h("div", { class: "prompt-buttons" });
  const pause = turnPause(line);
  const element = h("div", { class: "prompt-bar" }, line, buttons, pause.element);
  let wording = "";

  /**
   * @param {Table} table
   * @param {string} text
   * @param {Child} extra
   */
  function draw(table, text, extra) {
    // The game may reword the line at once; a screen reader should hear only the last version.
    wording = text;
    queueMicrotask(() => {
      if (line.textContent !== wording) line.textContent = wording;
    });
    element.classList.toggle("due", table.moves.length > 0);
    element.dataset.version = `${table.version}`;
    redraw(buttons, extra, table.seat !== null && !table.over && undoButton(table, undo));
    pause.mark();
  }

  function clear() {
    line.textContent = wording = "";
    redraw(buttons);
  }

  return { element, line, pause, draw, clear };
}

/**
 * @param {Table} table
 * @param {() => unknown} undo
 */
function undoButton(table, undo) {
  return h(
    "button",
    { class: "button undo", key: "undo", disabled: !table.can_undo, onclick: undo },
    glyph("undo"),
    h("span", {}, t("undo")),
  );
}

/**
 * @param {Table} table
 * @param {string[]} names
 */
export function promptLine(table, names) {
  if (table.paused) return t("paused");
  const waiting = table.view?.waiting ?? [];
  return table.prompt ?? t("waitingFor", { names: listOf(waiting.map((seat) => names[seat])) });
}
