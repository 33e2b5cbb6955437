// A game's options, as its folder describes them.

import { h } from "../shared/dom.js";
import { segments } from "../shared/segments.js";
import { fileControl } from "./file-option.js";

/** @import { Result } from "../history/results.js" */
/** @import { Laying, Offer, Option, TableModule } from "../shared/types.js" */

const MOST_SEGMENTS = 3;

/**
 * @param {TableModule} module
 * @param {unknown} catalogue
 * @param {Result[]} results
 * @returns {Offer}
 */
export function soloOffer(module, catalogue, results) {
  return module.solo?.(catalogue, results) ?? { options: module.options(catalogue) };
}

/**
 * Changes `values` in place, keeping only those that differ from the defaults.
 * @param {Option[]} options
 * @param {Record<string, unknown>} values
 * @param {() => void} changed
 * @param {number} [seats]
 */
export function optionList(options, values, changed, seats = 0) {
  const laying = { values, seats };
  /** @type {(option: Option, value: unknown) => void} */
  const store = ({ name }, value) => {
    if (value === undefined) delete values[name];
    else values[name] = value;
  };
  /** @param {Option} option */
  const isOffered = (option) => option.offered?.(laying) ?? true;
  for (const option of options) {
    if (!isOffered(option)) store(option, undefined);
    else if (option.fit) store(option, option.fit(laying));
  }
  return options.filter(isOffered).map((option) =>
    optionRow(option, laying, (value) => {
      store(option, value);
      changed();
    }),
  );
}

/**
 * @param {Option} option
 * @param {Laying} laying
 * @param {(value: unknown) => void} set
 */
function optionRow(option, laying, set) {
  const value = laying.values[option.name];
  const key = `option ${option.name}`;
  const offered = "choices" in option ? option.choices : [];
  const usual = offered.find((choice) => choice.usual) ?? offered[0];
  const choices = offered.map((one) => (one === usual ? { ...one, value: undefined } : one));
  const hint = choices.find((one) => one.value === value)?.hint ?? option.hint;
  const text = h("span", {}, option.label, hint && h("small", {}, hint));
  if ("file" in option) return h("div", { class: "option" }, text, fileControl(option, value, set));
  if ("control" in option)
    return h("div", { class: "option" }, text, option.control(value, set, laying));
  if ("on" in option) {
    const checked = value !== undefined;
    const onchange = () => set(checked ? undefined : option.on);
    const toggle = h("input", { type: "checkbox", role: "switch", key, checked, onchange });
    return h("label", { class: "option" }, text, toggle);
  }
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
