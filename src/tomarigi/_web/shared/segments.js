// A choice among a few values, side by side.

import { h } from "./dom.js";

/**
 * @template T
 * @param {string} name
 * @param {string} label
 * @param {{ value: T, label: string }[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(name, label, choices, chosen, choose) {
  return h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": label },
    choices.map(({ value, label }, index) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name,
          value,
          key: `${name} ${index}`,
          checked: value === chosen,
          onchange: () => choose(value),
        }),
        label,
      ),
    ),
  );
}
