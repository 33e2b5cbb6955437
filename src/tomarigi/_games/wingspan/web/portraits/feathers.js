// Wings and tails, laid feather by feather.

import { darker, edging, lighter, mix } from "./colours.js";
import { along, between, distance, points, scatter, shapes, stretched, times } from "./geometry.js";

/** @import { Figure } from "./bird.js" */
/** @import { Frame, Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Species } from "./species.js" */

/**
 * Gives the outline of a feather, or of the part between two shares of its length.
 * @typedef {(from?: number, to?: number) => Point[]} Feather
 */

/**
 * @param {Frame} frame
 * @param {Point} root
 * @param {Point} tip
 * @param {number} width in the picture's units
 * @param {number} bend
 * @param {number} taper the share of its length over which it narrows to the tip
 * @returns {Feather}
 */
export function feather(frame, root, tip, width, bend = 0, taper = 0.25) {
  const own = stretched(frame(root), frame(tip), width);
  /** @type {(share: number, side: number, corner?: boolean) => Point} */
  const rim = (share, side, corner) => {
    const narrowed = Math.max(0, (share - 1 + taper) / taper);
    const half = 50 * Math.sqrt(Math.max(0, 1 - narrowed ** 2));
    return own([share * 100, side * half + bend * 4 * share * (1 - share), corner]);
  };
  return (from = 0, to = 1) => {
    const stops = to - from > 0.3 ? [0, 0.5, 0.8, 0.94] : to === 1 ? [0, 0.65] : [0];
    const shares = stops.map((stop) => from + (to - from) * stop);
    /** @param {number} side */
    const edge = (side) => shares.map((share, i) => rim(share, side, i === 0));
    const end = to === 1 ? [rim(1, 0)] : [rim(to, -1, true), rim(to, 1, true)];
    return [...edge(-1), ...end, ...edge(1).reverse()];
  };
}

/**
 * Lays feathers so that each overlaps the one before.
 * @param {Pen} pen
 * @param {Feather[]} row
 * @param {string} colour
 */
export function lay(pen, row, colour, edge = edging(colour)) {
  row.forEach((one, i) => pen.fill([one()], darker(colour, (i % 2) * 0.05), { edge, width: 0.42 }));
}

/**
 * Paints bands across a row, if the bird has such a colour.
 * @param {Pen} pen
 * @param {Feather[]} row
 * @param {string | undefined} colour
 * @param {number[]} starts
 * @param {number} depth
 */
export function bands(pen, row, colour, starts, depth) {
  if (!colour) return;
  const parts = starts.flatMap((from) => row.map((one) => one(from, Math.min(1, from + depth))));
  pen.fill(parts, colour, { opacity: 0.92 });
}

/**
 * @param {Pen} pen
 * @param {Species} species
 * @param {Figure} figure
 * @param {[string, number]} wing
 */
export function drawFoldedWing(pen, { above, get }, { place }, [line, width]) {
  const [wrist, tip] = place(line);
  const frame = stretched(wrist, tip, width);
  const [colour = darker(above, 0.12), edge] = get("wing");
  const [dark = darker(colour, 0.2)] = get("primaries");
  const [covert = colour] = get("coverts");
  const [scapular = get("mantle")[0] ?? above] = get("scapulars");
  const [shoulder = get("coverts")[0] ?? mix(colour, scapular, 0.4)] = get("shoulder");
  const [[bar], [bars], [chequer]] = [get("bar"), get("bars"), get("chequer")];
  /** @type {(count: number, line: string, girth: number, bend: number, taper: number) => Feather[]} */
  const row = (count, text, girth, bend, taper) => {
    const [firstRoot, lastRoot, firstTip, lastTip] = points(text);
    return times(count, (_, share) => {
      const [root, end] = [between(firstRoot, lastRoot, share), between(firstTip, lastTip, share)];
      return feather(frame, root, end, width * girth, bend * (1 - share * 1.3), taper);
    });
  };

  pen.fill(shapes("4,20 14,44 34,54 64,40 92,12! 40,0", frame), "sepia", { opacity: 0.16 });
  const primaries = row(6, "20,34 30,8 100,0 76,-4", 0.17, 60, 0.4);
  pen.rim([primaries[0]()]);
  lay(pen, primaries, dark, edge && !get("primaries")[0] ? mix(dark, edge, 0.55) : undefined);
  bands(pen, primaries, get("mirrors")[0], [0.93], 0.07);
  bands(pen, primaries.slice(0, 4), get("flash")[0], [0.25], 0.22);
  bands(pen, primaries.slice(0, 3), chequer, [0.36, 0.52, 0.68], 0.04);
  const secondaries = row(5, "28,18 28,-14 66,16 75,-12", 0.15, 25, 0.2);
  const tertials = row(3, "34,-18 28,-34 77,-20 58,-38", 0.22, 0, 0.35);
  lay(pen, secondaries, get("panel")[0] ?? colour, edge);
  bands(pen, secondaries, chequer, [0.46, 0.64, 0.82], 0.07);
  bands(pen, secondaries, get("waxtips")[0], [0.86], 0.14);
  lay(pen, tertials, colour, edge);
  bands(pen, tertials, chequer, [0.54, 0.8], 0.07);

  /** @param {Feather[]} coverts side by side, so one path holds them all */
  const abreast = (coverts) =>
    pen.fill(
      coverts.map((one) => one()),
      covert,
      { edge: edge ?? edging(covert) },
    );
  const greater = row(7, "16,32 20,-32 39,33 47,-30", 0.108, 15, 0.3);
  abreast(greater);
  bands(pen, greater, bars, [0.82], 0.18);
  bands(pen, greater, chequer, [0.74], 0.12);
  const median = row(6, "9,27 14,-26 24,33 31,-24", 0.112, 0, 0.4);
  abreast(median);
  bands(pen, median, bar ?? bars, [bar ? 0.5 : 0.68], 0.5);

  const lesser = "1,8 4,28 11,37 17,30! 16,22 20,14! 19,4 23,-4! 21,-14 23,-24! 8,-24";
  pen.wash(shapes(lesser, frame), shoulder, 0.7);
  pen.stroke(shapes("0,10 4,30 12,40 22,44", frame), darker(shoulder, 0.4), 0.4, 0.45);
  const cape =
    "-1,0 4,-24 18,-41 34,-45 48,-42! 40,-37 40,-33! 31,-31 30,-25! 21,-23 18,-16! 9,-10";
  pen.wash(shapes(cape, frame), scapular, 0.7);
  const lie =
    "14,-30 22,-30 28,-27 / 24,-39 32,-39 39,-36 / 8,-17 13,-17 18,-15 / 7,18 12,20 / 9,6 15,7";
  const streak = get("backstreaks")[0];
  pen.stroke(shapes(lie, frame), streak ?? edging(scapular), streak ? 1.2 : 0.4, 0.8);

  const [spot] = get("wingspots");
  if (!spot) return;
  const spots = times(28, (i) => {
    const [x, y] = [10 + (i >> 2) * 8.5 + scatter(i) * 3, (i % 4) * 18 - 32 + scatter(i + 50) * 7];
    const centre = frame([x, y * (x > 50 || x < 14 ? 0.75 : 1)]);
    const ahead = between(centre, tip, (3.4 + scatter(i + 9)) / distance(centre, tip));
    return points("-45,0! 12,-40 45,0 12,40").map(stretched(centre, ahead, width * 0.09));
  });
  pen.fill(spots, spot, { opacity: 0.9 });
}

/**
 * @param {Pen} pen
 * @param {Species} species
 * @param {Figure} figure
 * @param {[string, number]} wing a negative width makes a wing that reaches down
 * @param {boolean} far
 */
export function drawSpreadWing(pen, { above, get }, { place }, [line, width], far) {
  const [root, tip] = place(line);
  const frame = stretched(root, tip, width);
  const colour = darker(get("wing")[0] ?? above, far ? 0.14 : 0);
  const arm = points("44,-52 40,-44 30,-30 14,-22 2,-20");
  const trailing = points("100,14 72,24 48,34 26,44 2,46");
  const flight = times(15, (_, share) => {
    const [from, to] = [along(arm, share * 4), along(trailing, share * 4)];
    return feather(
      frame,
      from,
      to,
      Math.abs(width) * 0.26,
      -Math.sign(width) * 45 * (1 - share),
      0.7 - share * 0.4,
    );
  });
  pen.rim(flight.map((one) => one()));
  lay(pen, flight.slice(0, 7), get("primaries")[0] ?? darker(colour, 0.15));
  lay(pen, flight.slice(7), get("panel")[0] ?? colour);
  bands(pen, flight.slice(0, 7), get("flash")[0], [0.48], 0.13);
  const coverts = shapes("-4,-44 18,-54 38,-66 52,-58 64,-42! 50,-22 36,-2 18,10 -3,14", frame);
  pen.wash(coverts, get("coverts")[0] ?? lighter(colour, 0.06), 0.8);
  const lie = times(16, (i) => {
    const [x, y] = [4 + (i >> 1) * 6, (i % 2) * 20 - 14 - (i >> 1) ** 2 * 0.7];
    return points(`${x - 2},${y - 8} ${x + 1},${y} ${x + 4},${y - 7}`).map(frame);
  });
  pen.stroke(lie, edging(colour), 0.4, 0.8);
}

/**
 * The lengths of the outer, the next and the middle feathers, how far they fan, and their taper.
 * @type {Record<string, number[]>}
 */
const TAILS = {
  square: [98, 100, 100, 1, 0.12],
  notch: [100, 96, 89, 1, 0.2],
  round: [91, 97, 100, 1.1, 0.15],
  wedge: [58, 80, 100, 0.9, 0.3],
  spiky: [78, 92, 100, 0.8, 0.6],
  fork: [100, 58, 42, 1.9, 0.7],
  keel: [84, 95, 100, 1.8, 0.15],
  pin: [58, 62, 100, 0.9, 0.75],
  long: [46, 72, 100, 0.7, 0.55],
  fish: [100, 84, 70, 2.1, 0.4],
  spread: [90, 97, 100, 3, 0.15],
};

/**
 * @param {Pen} pen
 * @param {Species} species
 * @param {Figure} figure
 */
export function drawTail(pen, { plan, above, get }, { place }) {
  if (!plan.tail) return;
  const [colour = get("wing")[0] ?? darker(above, 0.15), shape = "square", length = 1] =
    get("tail");
  const [root, tip] = place(plan.tail[0]);
  const width = plan.tail[1];
  const frame = stretched(root, between(root, tip, Number(length)), width);
  const row = shape === "fan" ? wheel(frame, width) : closedTail(frame, width, TAILS[shape]);
  const lengths = row.map((_, i) => (shape === "fan" ? 100 : TAILS[shape][i >> 1]));
  pen.rim(row.map((one) => one()));
  const [outer] = get("tailedge");
  if (outer) lay(pen, row.slice(0, 2), outer);
  lay(pen, outer ? row.slice(2) : row, colour);
  bands(pen, row.slice(0, 4), get("tailbase")[0], [0.1], 0.55);
  const [bars, depth = 0.04] = get("tailbars");
  const starts = Number(depth) > 0.06 ? [0.32, 0.56, 0.8] : [0.34, 0.46, 0.58, 0.7, 0.82];
  // Bars run straight across, however long each feather is.
  const stripes = row.flatMap((one, i) =>
    starts
      .map((start) => (start * 100) / lengths[i])
      .filter((start) => start < 0.9)
      .map((start) => one(start, Math.min(1, start + Number(depth)))),
  );
  if (bars) pen.fill(stripes, bars, { opacity: 0.92 });
  bands(pen, row, get("tailband")[0], [0.72], 0.18);
  bands(pen, row, get("tailtip")[0], [0.9], 0.1);
}

/** @type {(frame: Frame, width: number, shape: number[]) => Feather[]} */
function closedTail(frame, width, [outer, next, middle, fan, taper]) {
  const girth = width * 0.36 * Math.max(1, fan / 1.9);
  return [-2, 2, -1, 1, 0].map((place) => {
    const length = [middle, next, outer][Math.abs(place)];
    return feather(frame, [0, place * 11], [length, place * 19 * fan], girth, 0, taper);
  });
}

/**
 * A tail raised in display.
 * @type {(frame: Frame, width: number) => Feather[]}
 */
function wheel(frame, width) {
  return times(15, (_, share) => {
    const angle = (share - 0.5) * 3.1;
    return feather(
      frame,
      [0, 0],
      [100 * Math.cos(angle), 100 * Math.sin(angle)],
      width * 0.25,
      0,
      0.15,
    );
  });
}
