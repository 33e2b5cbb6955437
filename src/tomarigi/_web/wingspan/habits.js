// Whether a bird's power is used always, never, or only after asking.

import { h } from "../shared/dom.js";
import { segments } from "../shared/segments.js";
import { HABITATS } from "./pieces.js";
import { t } from "./words.js";

/** @import { Scene } from "./types.js" */

const HABITS = /** @type {const} */ (["auto", "always", "ask", "never"]);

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
  const perched = HABITATS.some((habitat) => player[habitat].some(({ bird }) => bird === id));
  return perched || Boolean(player.hand?.includes(id));
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
export function habitControl(scene, id) {
  const current = habitOf(scene, id) ?? "auto";
  const choices = HABITS.map((value) => ({ value, label: t(value) }));
  return h(
    "section",
    { class: "habit" },
    h("h3", {}, t("habit")),
    segments("habit", t("habit"), choices, current, (habit) =>
      scene.setHabit(id, habit === "auto" ? undefined : habit),
    ),
    h("p", { class: "hint" }, t(`${current}Hint`)),
  );
}
