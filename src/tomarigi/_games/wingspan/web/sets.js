// The start page's choice of sets, which keeps to the mixes that can be played.

import { h } from "../../shared/dom.js";
import { x } from "./expansion-words.js";

/** @import { Laying, Option } from "../../shared/types.js" */

const SETS = /** @type {const} */ (["base", "european", "oceania", "asia"]);
const MOST_IN_DUET = 2;
const FEWEST_IN_FLOCK = 6;

/**
 * @param {Laying} laying
 * @returns {string[]}
 */
export function setsOf({ values }) {
  return Array.isArray(values.sets) ? values.sets : ["base"];
}

/**
 * @param {Laying} laying
 * @param {string[]} sets
 */
export function usesAny(laying, ...sets) {
  return sets.some((set) => setsOf(laying).includes(set));
}

/**
 * Duet and Flock bring goal boards of their own.
 * @param {Laying} laying
 */
export function hasGoalBoard(laying) {
  return usesAny(laying, "base") && !laying.values.duet && laying.seats < FEWEST_IN_FLOCK;
}

/**
 * These sets, and those that they and the seats call for.
 * @param {string[]} chosen
 * @param {number} seats
 */
function completed(chosen, seats) {
  const alone = chosen.join() === "asia" && seats <= MOST_IN_DUET;
  const needed = [!alone && "base", seats >= FEWEST_IN_FLOCK && "asia"];
  return SETS.filter((set) => chosen.includes(set) || needed.includes(set));
}

/** @type {NonNullable<Option["fit"]>} */
function fit(laying) {
  const sets = completed(setsOf(laying), laying.seats);
  return sets.join() === "base" ? undefined : sets;
}

/**
 * @param {(value: unknown) => void} set
 * @param {Laying} laying
 */
function boxes(set, laying) {
  const chosen = setsOf(laying);
  const labels = SETS.map((name) => {
    const checked = chosen.includes(name);
    const changed = checked ? chosen.filter((other) => other !== name) : [...chosen, name];
    const disabled = checked && completed(changed, laying.seats).includes(name);
    const props = { type: "checkbox", key: `set ${name}`, checked, disabled };
    return h("label", {}, h("input", { ...props, onchange: () => set(changed) }), x(name));
  });
  const flock = laying.seats >= FEWEST_IN_FLOCK;
  const hint = x(flock ? "flockHint" : chosen.includes("base") ? "setsHint" : "aloneHint");
  return [
    h("div", { class: "segments several", role: "group", "aria-label": x("sets") }, labels),
    h("small", { class: "option-note" }, hint),
  ];
}

/** @returns {Option[]} */
export function setOptions() {
  return [
    {
      name: "sets",
      label: x("sets"),
      fit,
      control: (_, set, laying) => boxes(set, laying),
      summary: (sets) => SETS.flatMap((set) => (sets.includes(set) ? x(set) : [])).join(" + "),
    },
    {
      name: "duet",
      label: x("duet"),
      hint: x("duetHint"),
      on: true,
      offered: (laying) =>
        laying.seats <= MOST_IN_DUET && usesAny(laying, "asia") && usesAny(laying, "base"),
    },
  ];
}

/** @returns {Option} */
export function editionOption() {
  return {
    name: "edition",
    label: x("edition"),
    choices: [
      { value: "en", label: x("englishEdition"), hint: x("englishHint") },
      { value: "ja", label: x("japaneseEdition"), hint: x("japaneseHint") },
    ],
  };
}
