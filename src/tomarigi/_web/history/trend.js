// Scores in order of play, with their running average.

import { h, svg } from "../shared/dom.js";
import { scoreOf } from "./results.js";
import { t } from "./words.js";

/** @import { Result } from "./results.js" */

const MOST = 40;
const SPAN = 5;
const HEIGHT = 170;
const MARGIN = 10;

/** @param {number[]} scores */
export function mean(scores) {
  return scores.reduce((sum, score) => sum + score, 0) / scores.length;
}

/** @param {Result[]} results the latest first; two or more */
export function trend(results) {
  const shown = results.slice(0, MOST).toReversed();
  const scores = shown.map(scoreOf);
  const step = Math.max(...scores) - Math.min(...scores) > 40 ? 20 : 10;
  const low = Math.floor(Math.min(...scores) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...scores) / step) * step);
  // Widths are percentages, so that the dots and figures keep their size on any screen.
  /** @param {number} index */
  const x = (index) => `${11 + (86 * index) / (scores.length - 1)}%`;
  /** @param {number} score */
  const y = (score) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - score)) / (high - low);
  const ticks = Array.from({ length: (high - low) / step + 1 }, (_, n) => low + n * step);
  const averages = scores.map((_, n) => mean(scores.slice(Math.max(0, n + 1 - SPAN), n + 1)));
  return h(
    "figure",
    { class: "trend" },
    svg(
      "svg",
      { height: HEIGHT, role: "img", "aria-label": `${t("trend")}: ${scores.join(", ")}` },
      ticks.map((tick) => [
        svg("line", { class: "trend-rule", x1: 28, x2: "100%", y1: y(tick), y2: y(tick) }),
        svg("text", { x: 22, y: y(tick) }, tick),
      ]),
      averages.slice(1).map((average, n) =>
        svg("line", {
          class: "trend-line",
          x1: x(n),
          y1: y(averages[n]),
          x2: x(n + 1),
          y2: y(average),
        }),
      ),
      shown.map(({ winners, seat }, n) =>
        svg(
          "circle",
          { class: [winners.includes(seat) && "won"], cx: x(n), cy: y(scores[n]), r: 4.5 },
          svg("title", {}, scores[n]),
        ),
      ),
    ),
    h("figcaption", {}, h("small", {}, t("trendKey", { n: shown.length, span: SPAN }))),
  );
}
