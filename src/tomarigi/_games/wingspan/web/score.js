// A score, opened into its parts.

import { h } from "../../shared/dom.js";
import { listOf } from "../../shared/i18n.js";
import { x } from "./expansion-words.js";
import { icon } from "./icons.js";
import { HABITATS, sidesOf } from "./pieces.js";
import { seatMark } from "./seat-mark.js";
import { t, term } from "./words.js";

/** @import { Scene, View } from "./types.js" */

/** @type {Record<string, string>} */
const PART_ICONS = {
  birds: "bird",
  bonus: "bonus",
  goals: "cube",
  eggs: "egg",
  cached: "cached",
  tucked: "tucked",
  nectar: "nectar",
  duet: "token",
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
  const names = { ...catalogue.parts, ...catalogue.more_parts };
  const parts = Object.entries(score.parts).map(([part, points]) =>
    line(PART_ICONS[part], names[part], part === "bonus" && !bonus ? "?" : points),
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
 * Everyone's piles of spent nectar, and what they would score now.
 * @param {Scene} scene
 */
export function nectarBoard({ view, catalogue, names }) {
  const rows = sidesOf(view).flatMap(({ spent_nectar: spent, nectar_points: points }, side) => {
    if (!spent || !points) return [];
    const cells = HABITATS.map((habitat) =>
      h(
        "td",
        {},
        points[habitat]
          ? x("pileWorth", { count: spent[habitat], n: points[habitat] })
          : spent[habitat],
      ),
    );
    return h("tr", {}, h("th", { scope: "row" }, seatMark(side), names[side]), cells);
  });
  const headings = [t("player"), ...HABITATS.map((habitat) => term(habitat))];
  const [first, second] = catalogue.nectar_points;
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "goal-page nectar-board" },
      h("h3", {}, icon("nectar"), x("spentNectar")),
      h("p", { class: "hint" }, x("nectarRule", { first, second })),
      h(
        "table",
        { class: "ledger" },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            headings.map((text) => h("th", { scope: "col" }, text)),
          ),
        ),
        h("tbody", {}, rows),
      ),
    )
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
