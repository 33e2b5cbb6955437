// A game's options, as its folder describes them.

import { h } from "../shared/dom.js";
import { segments } from "./segments.js";
import { t } from "./words.js";

/** @import { Option } from "../shared/types.js" */

const MOST_SEGMENTS = 3;

/**
 * Changes `values` in place, keeping only those that differ from the defaults.
 * @param {Option[]} options
 * @param {Record<string, unknown>} values
 * @param {() => void} changed
 */
export function optionList(options, values, changed) {
  const rows = options.map((option) =>
    optionRow(option, values[option.name], (value) => {
      if (value === undefined) delete values[option.name];
      else values[option.name] = value;
      changed();
    }),
  );
  return rows.length > 0 && h("section", { class: "options" }, h("h2", {}, t("options")), rows);
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @param {(value: unknown) => void} set
 */
function optionRow(option, value, set) {
  const key = `option ${option.name}`;
  const chosen = "choices" in option ? option.choices.find((one) => one.value === value) : null;
  const hint = chosen?.hint ?? option.hint;
  const text = h("span", {}, option.label, hint && h("small", {}, hint));
  if ("control" in option) return h("div", { class: "option" }, text, option.control(value, set));
  if ("on" in option) {
    const checked = value !== undefined;
    const onchange = () => set(checked ? undefined : option.on);
    const toggle = h("input", { type: "checkbox", role: "switch", key, checked, onchange });
    return h("label", { class: "option" }, text, toggle);
  }
  const choices = option.choices.map((choice, index) =>
    index ? choice : { ...choice, value: undefined },
  );
  if (choices.length <= MOST_SEGMENTS) {
    return h("div", { class: "option" }, text, segments(key, option.label, choices, value, set));
  }
  const menu = h(
    "select",
    { key, onchange: () => set(choices[menu.selectedIndex].value) },
    choices.map((choice) => h("option", { selected: choice.value === value }, choice.label)),
  );
  return h("label", { class: "option" }, text, menu);
}
