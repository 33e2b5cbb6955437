// Passing a shared device on. Whoever played last sees what came of it, and then hides their cards.

import { h } from "../shared/dom.js";
import { isUnderFinger } from "../shared/taps.js";
import { perch } from "../shell/perch.js";
import { t } from "./words.js";

/** @import { Bar } from "../shared/types.js" */
/** @import { Sitting } from "./sitting.js" */

/**
 * @param {Sitting} sitting
 * @param {string} name whose decision is next
 * @returns {Bar}
 */
export function passBar(sitting, name) {
  const props = { class: "button primary", key: "pass", onclick: () => sitting.putDown() };
  return {
    prompt: t("isNext", { name }),
    buttons: h("button", props, t("passOn")),
  };
}

/**
 * The screen between two people. It is drawn from a spectator's view, so it leads to nobody's cards.
 * @param {HTMLElement} stage
 * @param {Sitting} sitting
 * @param {number} next
 * @param {string} name
 */
export function drawHandOver(stage, sitting, next, name) {
  const heading = h("h2", { tabindex: -1 }, t("passTo", { name }));
  // Someone may be about to press the button, so it stays where it is.
  if (stage.querySelector(".hand-over h2")?.textContent === heading.textContent) return;
  const onclick = () => sitting.takeUp(next);
  const props = { class: "button primary large", key: "take-over", onclick };
  const button = h("button", props, t("takeOver", { name }));
  const screen = h(
    "section",
    { class: "interlude hand-over", vars: { "--plumage": `var(--seat-${next})` } },
    perch(),
    heading,
    h("p", {}, t("cardsHidden")),
    button,
  );
  stage.replaceChildren(screen);
  if (isUnderFinger(button)) screen.classList.add("upturned");
  heading.focus();
}
