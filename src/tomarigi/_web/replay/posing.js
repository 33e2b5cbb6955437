// A puzzle on a game's own board: a task in the bar, and moves that are marked but never played.

import { h, redraw } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { stage } from "./stage.js";
import { t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Bar } from "../shared/types.js" */
/** @import { Moment } from "./stage.js" */

/**
 * @template Verdict
 * @typedef {object} Puzzle
 * @property {Moment} table
 * @property {string} task
 * @property {(moves: string[]) => Promise<Verdict>} mark
 * @property {(verdict: Verdict) => void} answer
 * @property {() => unknown} reveal
 */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function posing(root, signal) {
  const board = stage(signal);
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("preparing") });
  const line = h("p", { class: "prompt-line", role: "status" }, t("preparing"), " ", progress);
  const buttons = h("div", { class: "prompt-buttons" });
  let tries = 0;
  let marking = false;
  root.classList.add("table-page");
  root.append(h("div", { class: "prompt-bar due" }, line, buttons), board.element);

  /**
   * @template Verdict
   * @param {Puzzle<Verdict>} puzzle
   */
  async function pose({ table, task, mark, answer, reveal }) {
    /** @param {Bar} bar */
    function setBar({ prompt, buttons: own }) {
      redraw(line, h("small", {}, task), prompt ?? table.prompt);
      const giveUp = { class: "button", key: "answer", onclick: reveal };
      redraw(buttons, own, h("button", giveUp, t("answer")));
    }

    /** @param {string[]} tried */
    async function play(tried) {
      if (marking) return false;
      marking = true;
      notify(t("grading"));
      try {
        const verdict = await mark(tried);
        if (signal.aborted) return false;
        notify("");
        await lay();
        answer(verdict);
      } catch (error) {
        notify(reasonFor(error));
      } finally {
        marking = false;
      }
      return false;
    }

    // A new decision makes the board put down whatever was picked up.
    const lay = () => board.draw({ ...table, decision: `try ${tries++}` }, { play, setBar });
    setBar({});
    await lay();
  }

  return { pose, report: (/** @type {number} */ done) => void (progress.value = done) };
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function tell(title, ...content) {
  return openSheet({ title, class: "coach-sheet" }, ...content);
}

/**
 * A wrong answer, and the choice between another try and the solution.
 * @param {string} title
 * @param {() => unknown} reveal
 * @param {Child[]} content
 */
export function tellOfMiss(title, reveal, ...content) {
  const again = { class: "button primary", key: "again", onclick: () => sheet.close() };
  const sheet = tell(
    title,
    ...content,
    h("button", again, t("again")),
    h("button", { class: "button", onclick: () => (sheet.close(), reveal()) }, t("answer")),
  );
}
