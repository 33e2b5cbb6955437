// Rings and labels on the things that a plan is about. The board stays as it is beneath them.

import { h } from "../shared/dom.js";
import { isShown } from "../shared/shown.js";
import { gameOf } from "../shell/games.js";

/**
 * @typedef {object} Mark
 * @property {string} move
 * @property {string} label
 * @property {"advised" | "played"} kind
 * @property {boolean} [later] for a step that is not the next
 */

/**
 * @param {Element} page holds the board and the prompt's buttons
 * @param {{ game: string, seat: number | null }} table
 * @param {AbortSignal} signal takes the marks away
 * @returns {Promise<(marks: Mark[]) => void>} shows these in place of the last
 */
export async function marker(page, { game, seat }, signal) {
  const { thingsOf } = await gameOf(game).pointing();
  /** @type {Mark[]} */
  let marks = [];
  // A redrawn board loses what was added to it.
  const redraws = new MutationObserver(paint);

  function paint() {
    redraws.disconnect();
    for (const tags of page.querySelectorAll(".coach-tags")) tags.remove();
    for (const thing of page.querySelectorAll("[data-mark]")) thing.removeAttribute("data-mark");
    if (signal.aborted) return;
    for (const [thing, own] of things()) {
      const kinds = new Set(own.map(({ kind, later }) => (later ? "later" : kind)));
      const tags = own.map(({ kind, label }) => h("b", { class: kind }, label));
      thing.setAttribute("data-mark", [...kinds].join(" "));
      thing.append(h("span", { class: "coach-tags", "aria-hidden": true }, tags));
    }
    redraws.observe(page, { childList: true, subtree: true });
  }

  function things() {
    /** @type {Map<Element, Mark[]>} */
    const found = new Map();
    for (const mark of marks) {
      for (const selector of new Set(thingsOf(mark.move, seat ?? 0))) {
        const thing = [...page.querySelectorAll(selector)].find(isShown);
        if (thing) found.set(thing, [...(found.get(thing) ?? []), mark]);
      }
    }
    return found;
  }

  signal.addEventListener("abort", paint);
  return (wanted) => {
    marks = wanted;
    paint();
    // The first thing is scrolled to last, so it is in sight even if the others cannot be.
    for (const thing of [...things().keys()].reverse()) thing.scrollIntoView({ block: "nearest" });
  };
}
