// The scores over time: a line for each player, with its own dashes and its total at its end.

import { h, svg } from "../shared/dom.js";
import { t } from "./words.js";

/** @typedef {{ round: number, scores: number[] }} Moment */

const HEIGHT = 230;
const [TOP, RIGHT, BOTTOM, LEFT] = [10, 34, 22, 28];
const LABEL_HEIGHT = 14;
const DASHES = ["none", "7 4", "1 5", "10 4 1 4", "3 4", "14 4", "6 3 1 3 1 3"];

/**
 * @param {Moment[]} history
 * @param {string[]} names
 * @param {number} width in pixels, so that the type keeps its size
 */
export function scoreChart(history, names, width) {
  const all = history.flatMap(({ scores }) => scores);
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const last = history.length - 1;
  /** @param {number} moment */
  const x = (moment) => LEFT + ((width - LEFT - RIGHT) * moment) / last;
  /** @param {number} score */
  const y = (score) => TOP + ((HEIGHT - TOP - BOTTOM) * (most - score)) / (most - least);

  const step = [1, 2, 5, 10, 20, 25].find((size) => most / size <= 5) ?? 50;
  const levels = Array.from({ length: Math.floor(most / step) + 1 }, (_, n) => [
    svg("path", { class: "chart-level", d: `M${LEFT} ${y(n * step)}H${x(last)}` }),
    svg("text", { x: LEFT - 6, y: y(n * step), "text-anchor": "end" }, n * step),
  ]);
  const ends = roundEnds(history);
  const rounds = ends.map((end, index) => {
    const [from, to] = [x(ends[index - 1] ?? 0), x(end)];
    const band = { x: from, y: TOP, width: to - from, height: HEIGHT - TOP - BOTTOM };
    return [
      index % 2 === 1 && svg("rect", { class: "chart-round", ...band }),
      svg("text", { x: (from + to) / 2, y: HEIGHT - 8 }, history[end].round),
    ];
  });
  const totals = history[last].scores;
  const heights = spreadOut(totals.map(y));
  const lines = totals.map((total, seat) =>
    svg(
      "g",
      { class: "chart-seat", vars: lookOf(seat) },
      svg("polyline", { points: history.map(({ scores }, at) => [x(at), y(scores[seat])]).flat() }),
      svg("circle", { cx: x(last), cy: y(total), r: 3.5 }),
      svg("text", { x: x(last) + 8, y: heights[seat], "text-anchor": "start" }, total),
    ),
  );
  const told = totals.map((_, seat) =>
    t("byRound", {
      name: names[seat],
      scores: ends.map((end) => history[end].scores[seat]).join(", "),
    }),
  );
  const picture = { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": told.join(" ") };
  return [svg("svg", picture, rounds, levels, lines), legend(totals, names)];
}

/** @param {number} seat */
function lookOf(seat) {
  return { "--seat": `var(--seat-${seat})`, "--dashes": DASHES[seat] };
}

/**
 * @param {number[]} totals
 * @param {string[]} names
 */
function legend(totals, names) {
  const keys = totals.map((_, seat) =>
    h(
      "li",
      { class: "chart-seat", vars: lookOf(seat) },
      svg("svg", { viewBox: "0 0 28 6" }, svg("polyline", { points: "2 3 26 3" })),
      names[seat],
    ),
  );
  return h("ul", { class: "chart-legend", "aria-hidden": true }, keys);
}

/**
 * The last moment of each round.
 * @param {Moment[]} history
 */
function roundEnds(history) {
  return history.flatMap(({ round }, at) => (history[at + 1]?.round === round ? [] : at));
}

/**
 * Moves labels down until none covers another.
 * @param {number[]} wanted
 */
function spreadOut(wanted) {
  const given = [...wanted];
  let free = -Infinity;
  for (const index of [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b])) {
    given[index] = Math.max(wanted[index], free);
    free = given[index] + LABEL_HEIGHT;
  }
  return given;
}
