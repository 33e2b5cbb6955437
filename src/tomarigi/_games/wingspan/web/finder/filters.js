// The menus that narrow a search.

import { h } from "../../../shared/dom.js";
import { language } from "../../../shared/i18n.js";
import { FOODS, HABITATS } from "../pieces.js";
import { term } from "../words.js";
import { t } from "./words.js";

/** @import { Catalogue } from "../types.js" */

export const FILTERS = /** @type {const} */ ([
  "kind",
  "set",
  "habitat",
  "food",
  "nest",
  "power",
  "bonus",
]);

/**
 * Each filter's values, with their names.
 * @param {Catalogue} catalogue
 * @returns {Record<(typeof FILTERS)[number], string[][]>}
 */
export function choices({ birds, bonus, sets }) {
  /** @param {Parameters<typeof term>[0][]} ids */
  const named = (ids) => ids.map((id) => [id, term(id).replace(/^./, (a) => a.toUpperCase())]);
  const counting = new Set(Object.values(birds).flatMap((bird) => bird.bonus));
  return {
    kind: [
      ["bird", t("birds")],
      ["bonus", t("bonusCards")],
      ["goal", t("goals")],
    ],
    set: Object.entries(sets),
    habitat: named(HABITATS),
    food: named([...FOODS, "nectar", "wild"]),
    nest: named(["bowl", "cavity", "ground", "platform", "star", "none"]),
    power: [
      ...named(["brown", "white", "pink", "teal", "yellow", "predator", "flocking"]),
      ["none", t("noPower")],
    ],
    bonus: [...counting]
      .map((id) => [id, bonus[id].name])
      .sort((a, b) => a[1].localeCompare(b[1], language())),
  };
}

/**
 * @param {Catalogue} catalogue
 * @param {URLSearchParams} terms
 * @param {(filter: string, value: string) => void} set
 */
export function filterMenus(catalogue, terms, set) {
  const all = choices(catalogue);
  const menus = FILTERS.map((filter) => {
    const menu = h(
      "select",
      { key: `filter ${filter}`, onchange: () => set(filter, menu.value) },
      [["", t("any")], ...all[filter]].map(([value, name]) =>
        h("option", { value, selected: value === terms.get(filter) }, name),
      ),
    );
    return h("label", {}, h("span", {}, t(filter)), menu);
  });
  const orders = [
    ["", t("byName")],
    ["worth", t("byWorth")],
  ];
  const order = h(
    "select",
    { key: "sort", onchange: () => set("sort", order.value) },
    orders.map(([value, name]) =>
      h("option", { value, selected: value === terms.get("sort") }, name),
    ),
  );
  return h("div", { class: "filters" }, menus, h("label", {}, h("span", {}, t("sort")), order));
}
