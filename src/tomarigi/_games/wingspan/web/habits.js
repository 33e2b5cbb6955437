// Whether a bird's power is used always, never, or only after asking.

import { h } from "../../shared/dom.js";
import { perchesOf } from "./pieces.js";
import { t } from "./words.js";

/** @import { Scene } from "./types.js" */

const HABITS = /** @type {const} */ (["auto", "always", "ask", "never"]);
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {Scene} scene
 * @param {string} id
 */
export function habitOf({ table }, id) {
  return HABITS.find((habit) => habit === table.habits[id]);
}

/**
 * Whether the reader has a say in this bird's power.
 * @param {Scene} scene
 * @param {string} id
 */
export function takesHabit({ view, catalogue }, id) {
  if (view.seat === null || view.over || catalogue.birds[id].timing === "none") return false;
  const player = view.players[view.seat];
  const perched = perchesOf(player).some(({ bird }) => bird === id);
  return perched || Boolean(player.hand?.includes(id));
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
export function habitControl(scene, id) {
  const current = habitOf(scene, id) ?? "auto";
  /** @param {(typeof HABITS)[number]} habit */
  const choice = (habit) =>
    h(
      "button",
      {
        key: `habit:${habit}`,
        role: "radio",
        "aria-checked": habit === current,
        tabindex: habit === current ? 0 : -1,
        onclick: () => scene.setHabit(id, habit === "auto" ? undefined : habit),
        onkeydown: stepAside,
      },
      t(habit),
    );
  return h(
    "section",
    { class: "habit" },
    h("h3", {}, t("habit")),
    h("div", { role: "radiogroup", "aria-label": t("habit") }, HABITS.map(choice)),
    h("p", { class: "hint" }, t(`${current}Hint`)),
  );
}

/**
 * Arrows move only the focus. Native radio buttons would choose each habit on the way, and a
 * power that is waiting obeys its habit at once.
 * @param {KeyboardEvent} event
 */
function stepAside(event) {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const from = /** @type {HTMLElement} */ (event.currentTarget);
  const all = [...(from.parentElement?.querySelectorAll("button") ?? [])];
  all.at((all.findIndex((each) => each === from) + step) % all.length)?.focus();
}
