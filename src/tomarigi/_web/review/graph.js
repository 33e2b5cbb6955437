// The course of a game: a line for each side, with one seat's graded moves marked on its line.

import { percent } from "../coach/lines.js";
import { t as coach } from "../coach/words.js";
import { h, svg } from "../shared/dom.js";
import { momentsOf } from "./source.js";
import { t } from "./words.js";

/** @import { Point, Review } from "../coach/types.js" */

const EDGE = { left: 40, right: 12, top: 10, bottom: 24 };
const DASHES = ["", "7 4", "2 4", "10 3 2 3", "4 4"];
const RADII = { inaccuracy: 4, mistake: 5.5, blunder: 7 };

/**
 * Drawn at its real size, so that its text stays readable on a phone.
 * @param {Review} review
 * @param {{ id: string, names: string[], seat: number, width: number }} look
 */
export function graph(review, { id, names, seat, width }) {
  const { graph: points, alone } = review;
  if (points.length < 2) return [];
  const height = Math.min(260, Math.max(180, width / 2));
  /** @type {(point: Point, side: number) => number} */
  const valueOf = (point, side) => (alone ? point.scores : point.win_chances)[side];
  const scores = points.map((point) => point.scores[0]);
  const [low, high] = alone
    ? [10 * Math.floor(Math.min(...scores) / 10), 10 * Math.floor(Math.max(...scores) / 10) + 10]
    : [0, 1];
  const last = points[points.length - 1].turn;
  /** @param {number} turn */
  const x = (turn) => EDGE.left + ((width - EDGE.left - EDGE.right) * turn) / last;
  /** @param {number} value */
  const y = (value) =>
    EDGE.top + ((height - EDGE.top - EDGE.bottom) * (high - value)) / (high - low);
  /** @param {number} side */
  const path = (side) => points.map((point) => `${x(point.turn)},${y(valueOf(point, side))}`);

  const levels = [low, (low + high) / 2, high].map((level) => [
    svg("path", { class: "review-level", d: `M${x(0)} ${y(level)}H${x(last)}` }),
    svg("text", { x: x(0) - 6, y: y(level) + 4 }, alone ? level : percent(level)),
  ]);
  const turns = [Math.round(last / 2), last].map((n) =>
    svg("text", { x: x(n), y: height - 5 }, t("turn", { n })),
  );
  const area = svg("polygon", {
    class: "review-area",
    vars: { "--seat": `var(--seat-${seat})` },
    points: [`${x(points[0].turn)},${y(low)}`, ...path(seat), `${x(last)},${y(low)}`].join(" "),
  });
  const lines = names.map((_, side) =>
    svg("polyline", { ...stroke(side, seat), points: path(side).join(" ") }),
  );
  const marks = momentsOf(review, seat).map(({ turn, when, number, grade }) => {
    const point = points.find((one) => one.turn > turn) ?? points[points.length - 1];
    const centre = { cx: x(point.turn), cy: y(valueOf(point, seat)) };
    // The list below has the same links, at a size for fingers and keyboards.
    return svg(
      "a",
      { href: `#/review/${id}/${seat}/${number}`, tabindex: -1 },
      svg("title", {}, `${when}: ${coach(grade)}`),
      svg("circle", { class: ["review-mark", grade], r: RADII[grade], ...centre }),
    );
  });
  const legend = names.map((name, side) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 28 6" }, svg("path", { ...stroke(side, seat), d: "M1 3h26" })),
      name,
    ),
  );
  const spoken = points
    .filter((_, index) => (points.length - 1 - index) % Math.ceil(points.length / 6) === 0)
    .map((point) => {
      const value = valueOf(point, seat);
      return `${t("turn", { n: point.turn })}: ${alone ? Math.round(value) : percent(value)}`;
    });
  return [
    svg(
      "svg",
      { class: "review-graph", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      levels,
      turns,
      area,
      lines,
      marks,
    ),
    h("ul", { class: "review-legend", "aria-hidden": true }, legend),
    h("p", { class: "visually-hidden" }, `${names[seat]}. ${spoken.join(", ")}`),
  ];
}

/**
 * @param {number} side
 * @param {number} seat the one being studied
 */
function stroke(side, seat) {
  return {
    class: ["review-line", side === seat && "chosen"],
    "stroke-dasharray": side === seat ? null : DASHES[side || seat],
    vars: { "--seat": `var(--seat-${side})` },
  };
}
