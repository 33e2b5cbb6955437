// A score, opened into its parts.

import { h } from "../../shared/dom.js";
import { listOf } from "../../shared/i18n.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import { Scene, View } from "./types.js" */

/** @type {Record<string, string>} */
const PART_ICONS = {
  birds: "bird",
  bonus: "bonus",
  goals: "cube",
  eggs: "egg",
  cached: "cached",
  tucked: "tucked",
};

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function scoreParts({ view, catalogue }, seat) {
  const { score, bonus } = view.players[seat];
  /** @type {(picture: string, name: string, points: number | string) => HTMLElement} */
  const line = (picture, name, points) =>
    h("tr", {}, h("th", { scope: "row" }, icon(picture), name), h("td", {}, points));
  const parts = Object.entries(catalogue.parts).map(([part, name]) =>
    line(PART_ICONS[part], name, part === "bonus" && !bonus ? "?" : score.parts[part]),
  );
  return h(
    "div",
    { class: "score-parts" },
    h(
      "table",
      { class: "ledger" },
      h("tbody", {}, parts),
      h("tfoot", {}, line("points", t("total"), score.total)),
    ),
    !bonus && h("p", { class: "hint" }, t("bonusSecret")),
  );
}

/**
 * @param {View} view
 * @param {string[]} names
 */
export function tieBreak({ winners, tie_break: tie }, names) {
  if (!tie || winners.length > 1) return t("tieShared");
  const level = tie.sides.map(({ side, figure }) =>
    t("foodLeft", { name: names[side], n: figure }),
  );
  return t("tieOnFood", { foods: listOf(level) });
}
