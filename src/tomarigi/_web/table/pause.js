// The moment before a turn is handed on, in which its last move can still be called off.

import { byKey, h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { t } from "./words.js";

/** @typedef {"go" | "back" | "instead"} Outcome "instead" means that another target was tapped */

/** @param {HTMLElement} line takes the focus when the pause's own buttons go */
export function turnPause(line) {
  const text = h("p", { role: "status" });
  const buttons = h("div", { class: "prompt-buttons" });
  const element = h("div", { class: "pause" }, text, buttons);
  let tapped = "";
  /** @type {((outcome: Outcome) => void) | undefined} */
  let finish;

  /** Shows what was tapped, since the table has not changed yet. Call it after a redraw. */
  function mark() {
    if (finish) byKey(document, tapped)?.classList.add("pending");
  }

  /**
   * Hears every tap on the page, before its target does.
   * @param {Event} event
   */
  function hearTap(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button) return;
    if (!finish) {
      tapped = button.dataset.key ?? "";
    } else if (button.dataset.key === tapped) {
      // The second half of a slow double tap must not cut the pause short.
      event.stopPropagation();
    } else if (button.matches(".lit")) {
      finish("instead");
      tapped = button.dataset.key ?? "";
    }
  }

  /**
   * @param {string} move its label
   * @param {number} milliseconds
   * @returns {Promise<Outcome>}
   */
  function wait(move, milliseconds) {
    /** @type {(outcome: Outcome) => void} */
    let resolve;
    const promise = new Promise((settle) => (resolve = settle));
    const over = new AbortController();
    const { signal } = over;
    /** @param {Outcome} outcome */
    const end = (outcome) => {
      over.abort();
      clearTimeout(timer);
      finish = undefined;
      if (element.contains(document.activeElement)) line.focus();
      document.querySelector(".pending")?.classList.remove("pending");
      element.classList.remove("running");
      text.textContent = "";
      redraw(buttons);
      resolve(outcome);
    };
    const timer = setTimeout(end, milliseconds, "go");
    finish = end;
    addEventListener("keydown", ({ key }) => key === "Escape" && end("back"), { signal });
    // Someone who taps and pockets the phone has ended their turn.
    document.addEventListener("visibilitychange", () => end("go"), { signal });

    const fromBar = element.parentElement?.contains(document.activeElement);
    const go = h("button", { class: "button", key: "go", onclick: () => end("go") }, t("endNow"));
    const back = { class: "button primary", key: "call-off", onclick: () => end("back") };
    text.textContent = t("ending", { move });
    redraw(buttons, go, h("button", back, glyph("undo"), t("undo")));
    element.style.setProperty("--pause", `${milliseconds}ms`);
    element.classList.add("running");
    if (fromBar) line.focus();
    mark();
    return promise;
  }

  return { element, wait, mark, hearTap };
}
