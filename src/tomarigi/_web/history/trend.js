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
  return plot(shown.map(scoreOf), {
    name: t("trend"),
    caption: t("trendKey", { n: shown.length, span: SPAN }),
    filled: shown.map(({ winners, seat }) => winners.includes(seat)),
  });
}

/**
 * @param {string} name
 * @param {string | number} value
 */
export function figure(name, value) {
  return h("div", {}, h("dt", {}, name), h("dd", {}, value));
}

/**
 * @param {number[]} scores the oldest first; two or more
 * @param {{ name: string, caption: string, span?: number, filled?: boolean[] }} look
 */
export function plot(scores, { name, caption, span = SPAN, filled = [] }) {
  const range = Math.max(...scores) - Math.min(...scores);
  const step = [10, 20, 50, 100].find((step) => range <= 5 * step) ?? 200;
  const low = Math.floor(Math.min(...scores) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...scores) / step) * step);
  // Widths are percentages, so that the dots and figures keep their size on any screen.
  /** @param {number} index */
  const x = (index) => `${14 + (83 * index) / (scores.length - 1)}%`;
  /** @param {number} score */
  const y = (score) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - score)) / (high - low);
  const ticks = Array.from({ length: (high - low) / step + 1 }, (_, n) => low + n * step);
  const averages = scores.map((_, n) => mean(scores.slice(Math.max(0, n + 1 - span), n + 1)));
  return h(
    "figure",
    { class: "trend" },
    svg(
      "svg",
      { height: HEIGHT, role: "img", "aria-label": `${name}: ${scores.join(", ")}` },
      ticks.map((tick) => [
        svg("line", { class: "trend-rule", x1: 36, x2: "100%", y1: y(tick), y2: y(tick) }),
        svg("text", { x: 31, y: y(tick) }, tick),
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
      scores.map((score, n) =>
        svg(
          "circle",
          { class: [filled[n] && "won"], cx: x(n), cy: y(score), r: 4.5 },
          svg("title", {}, score),
        ),
      ),
    ),
    h("figcaption", {}, h("small", {}, caption)),
  );
}
