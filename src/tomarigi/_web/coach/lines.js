// The pieces that hints, reviews and puzzles share: a whole-turn plan, and a grade.

import { h } from "../shared/dom.js";
import { t } from "./words.js";

/** @import { Cost, Grade, Line } from "./types.js" */

const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * An estimate is never quite a certainty.
 * @param {number} share
 */
export function chance(share) {
  return share < 0.005 ? "<1%" : share >= 0.995 ? ">99%" : percent(share);
}

/** @param {number} points */
export function signed(points) {
  return `${points < 0 ? "−" : points > 0 ? "+" : "±"}${Math.abs(points).toFixed(1)}`;
}

/** @param {Pick<Line, "plan" | "until" | "reasons">} line */
export function planOf({ plan, until, reasons }) {
  const steps = plan.map(({ label, times }) => h("li", {}, label, times > 1 && ` ×${times}`));
  return h(
    "div",
    { class: "coach-line" },
    h(
      "div",
      {},
      h("ol", { class: "coach-steps" }, steps),
      until && h("p", { class: "coach-aside" }, until),
    ),
    reasons.length > 0 &&
      h(
        "ul",
        { class: "coach-reasons" },
        reasons.map((reason) => h("li", {}, reason)),
      ),
  );
}

/** @param {Grade} grade */
export function gradeBadge(grade) {
  const mark = h("b", { "aria-hidden": true }, MARKS[grade]);
  return h("span", { class: ["coach-grade", grade] }, mark, t(grade));
}

/**
 * Beside two win chances, it is the difference of the figures that they are shown as.
 * @param {Cost & { win_chance?: number, better?: Line }} cost
 */
export function costOf({ decided, loss, points, win_chance: played = 0, better }) {
  if (decided) return t("pointsLost", { n: points.toFixed(1) });
  const [high, low] = better ? [better.win_chance, played] : [loss, 0];
  return t("chanceLost", { n: Math.round(100 * high) - Math.round(100 * low) });
}
