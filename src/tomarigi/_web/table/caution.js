// Asks before a move that would gain nothing.

import { h } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { isUnderFinger } from "../shared/taps.js";
import { t } from "./words.js";

/**
 * @param {string} caution
 * @param {AbortSignal} signal withdraws the question
 * @returns {Promise<boolean>} whether to make the move
 */
export function askFirst(caution, signal) {
  return new Promise((resolve) => {
    /** @param {boolean} meant */
    const answer = (meant) => () => {
      resolve(meant);
      sheet.close();
    };
    const back = { class: "button primary", key: "think again", onclick: answer(false) };
    const anyway = { class: "button", key: "anyway", onclick: answer(true) };
    const [no, yes] = [h("button", back, t("thinkAgain")), h("button", anyway, t("anyway"))];
    const sheet = openSheet(
      { title: t("gainsNothing"), class: "caution", onClose: () => resolve(false) },
      h("p", { id: "caution" }, caution),
      h("div", { class: "caution-buttons" }, no, yes),
    );
    if (isUnderFinger(yes)) no.before(yes);
    no.setAttribute("aria-describedby", "caution");
    no.focus();
    signal.addEventListener("abort", answer(false));
  });
}
