// Passing a shared device on. Whoever played last sees what came of it, and then hides their cards.

import { h } from "../shared/dom.js";
import { isUnderFinger } from "../shared/taps.js";
import { perch } from "../shell/perch.js";
import { t } from "./words.js";

/** @import { Bar } from "../shared/types.js" */
/** @import { Sitting } from "./sitting.js" */

/**
 * What takes over the prompt bar once a shared device's holder has to wait for another person.
 * @param {Sitting} sitting
 * @param {string[]} names
 * @returns {Bar | undefined}
 */
export function passBar(sitting, names) {
  const { next, seats, table } = sitting;
  if (seats.length < 2 || !table || table.seat === null) return undefined;
  const props = { class: "button primary", key: "pass", onclick: () => sitting.putDown() };
  if (next !== undefined) {
    // A hunt that failed leaves nothing on the table to see.
    const last = table.log.findLast(({ seat, active }) => seat === table.seat && active !== null);
    const prompt = t("isNext", { last: last?.text ?? "", name: names[next] }).trim();
    return { prompt, buttons: h("button", props, t("passOn")) };
  }
  // A friend elsewhere may take long, and the device be left lying.
  const slow = table.waiting.some((seat) => !table.seats[seat].bot && !table.seats[seat].away);
  return slow && !table.moves.length ? { buttons: h("button", props, t("hideCards")) } : undefined;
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
