// Bills, eyes, crests and finery, all in the head's frame.

import { darker, edging, lighter, mix } from "./colours.js";
import { oval, points, shapes, times } from "./geometry.js";

/** @import { Figure } from "./bird.js" */
/** @import { Frame, Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Species } from "./species.js" */
/** @typedef {(pen: Pen, species: Species, figure: Figure) => void} Painter */

/**
 * Tapering bills: length, half the depth, how far the tip droops, and how blunt it is.
 * @type {Record<string, number[]>}
 */
const TAPERS = {
  fine: [7, 1.5, 0.4, 0.9],
  stub: [4.6, 1.7, 0.5, 0.8],
  cone: [6.6, 2.9, 0.7, 0.85],
  gros: [7.6, 4, 1, 0.66],
  plain: [8.6, 1.9, 0.7, 0.72],
  spike: [10.5, 2.4, 0.8, 0.95],
  stout: [13, 3.1, 1.6, 0.52],
  curved: [10, 1.5, 2.4, 0.75],
  chisel: [12, 2.1, 0.2, 0.7],
  dagger: [23, 2.9, 0.8, 0.72],
  needle: [21, 1.1, 1.6, 0.45],
  probe: [26, 1.9, 1.2, 0.36],
  upturned: [36, 1.5, -9, 0.7],
  sickle: [36, 2.7, 14, 0.55],
  heavy: [34, 4.4, 7, 0.62],
  wedge: [20, 4.3, 1, 0.62],
  horn: [31, 6.4, 10, 0.56],
  arc: [16, 1.6, 5, 0.7],
};

/**
 * The other bills: the upper mandible, then the lower.
 * @type {Record<string, string>}
 */
const BILLS = {
  hook: "8.6,-3.6! 12.4,-2.8 14.8,0 14.2,4! 12.8,1.6 9,1.4 5,1.8! 8,.2 / 5,1.8! 13,1.4! 11.6,3 8.4,3.6!",
  shrike: "8.6,-2.6! 13,-2 15.6,0 15.4,2.2! 14,.8 7,.8! / 7,.8! 14.4,.8! 12,2.4 8.6,2.8!",
  duck: "8.4,-4! 13,-1 18,1.2 21.4,2.2 21,4 14,3.6 7.4,2.6! / 7.4,2.4! 20,3.6! 14,4.8 8,4.6!",
  shovel: "8.4,-4! 14,-1.2 21,.4 25.6,2.6 24,5.6 16,4.2 7.4,2.6! / 7.4,2.4! 22,4.6! 15,5.2 8,4.6!",
  saw: "8.6,-2.6! 14,-.6 22,.6 23.4,2.8! 21,1.8 6.6,1.6! / 6.6,1.6! 21.6,1.8! 14,3 8.6,3.6!",
  gull: "8.8,-2.4! 15,-1.8 19,-.6 20.4,2.2! 18,1.2 6.4,1! / 6.4,1! 19.2,1.4! 16.6,3.2! 13,2.6 8.8,3!",
  cross:
    "8.4,-3.2! 12.6,-2.2 15.4,.4 16.4,3.4! 12.6,.9 7,.8! / 7,.8! 13,1 17,-.8! 13.6,2.6 8.4,3.6!",
  puffin: "7.4,-7! 13,-5.4 17.6,-1 19,2! 6,1.4! 7.6,-2 / 6,1.4! 18.6,2! 14,6 7.4,7!",
  skimmer: "8.6,-3! 16,-2 25,1.2! 6.6,1! / 6.6,1! 31,1.6! 30,2.8 18,3.8 8.6,4!",
  spoon: "8,-3.6! 16,-1 29,1 36,-.6 41,2.6 37,6.6 29,4 16,2.6 6.6,2! / 6.6,2! 32,4! 18,4 8,4.4!",
  parrot:
    "7.4,-4.6! 12,-4.2 15.2,-.4 15,4.6 12.2,8.6! 12,4.6 9.8,2.4 6.4,2! 7.8,-1 / 6.4,2! 12.6,2.6! 11.8,6 8.8,7.4 6,6!",
  kea: "7.6,-4! 13,-3.4 17.6,1 18,9.6! 14.6,3.6 10.6,1.8 6.4,1.8! 7.8,-1 / 6.4,1.8! 14,2.6! 11.6,5 7,5.6!",
  frog: "7,-4.4! 12,-3 15.2,.4 14.8,3! 12,1.4 -1,3! 5.6,0 / -1,3! 14,1.4! 11,4.4 5,5!",
  bent: "8,-4! 16,-3 22,.6 25,7 24,14.6! 21.6,7 18,2.6 7,1.6! / 7,1.6! 18,2 22,7 24,14.6! 18.4,9.6 14,6.6 7,5.6!",
  pouch:
    "8.6,-3! 22,-1.6 44,0 48,1.4 47.6,4.4! 45,2.4 6,1.4! / 6,1.4! 45.6,2.4! 34,6.4 20,12.6 8,14 1,8!",
};

/** @type {Painter} */
export function drawBill(pen, { get }, { head }) {
  const [colour, shape, length = 1, lowerColour = lighter(colour, 0.12)] = get("bill");
  /** @type {Frame} */
  const frame = ([x, y, corner]) => head([x > 9 ? 9 + (x - 9) * Number(length) : x, y, corner]);
  const gape = get("sing").length ? 0.19 : 0;
  /** @type {(side: number) => Frame} */
  const opened =
    (side) =>
    ([x, y, corner]) =>
      frame([x, y + side * gape * (x - 7), corner]);
  const taper = TAPERS[shape];
  const [upper, lower] = taper
    ? [mandible(taper, -1, 0, 1), mandible(taper, 1, 0, 1)]
    : shapes(BILLS[shape], (point) => point);
  pen.rim([upper.map(opened(-1)), lower.map(opened(1))]);
  if (gape) pen.fill(shapes("6.6,.4! 10.6,-.8! 10.6,1.6!", head), "chestnut");
  pen.fill([lower.map(opened(1))], lowerColour, { edge: darker(lowerColour, 0.4), width: 0.3 });
  pen.fill([upper.map(opened(-1))], colour, { edge: darker(colour, 0.45), width: 0.3 });

  const [tip] = get("billtip");
  if (tip && taper)
    pen.fill(
      [-1, 1].map((side) => mandible(taper, side, 0.62, 1).map(frame)),
      tip,
    );
  for (const [name, text] of Object.entries(BILL_MARKS)) {
    const [mark] = get(name);
    if (mark) pen.fill(shapes(text, frame), mark);
  }
}

const BILL_MARKS = {
  cere: "8.4,-3.7! 11,-3.3! 10.4,-1.2 9.6,.6 9,1.7! 5,2.1! 8,0",
  billband: "15,-1.8! 16.8,-1.4! 16.8,3.1! 15,2.9!",
  billplate: "7.4,-7! 11,-6.2! 12.4,0 11,6.6! 7.4,7! 7,1",
  blade: "17,-1.8! 25,1.2! 31,1.6! 30,2.8 17,3.8!",
  shield: "10,-2.4! 8,-6 4.6,-7.4 5.6,-4.4 7.6,-1.6",
  knob: "11.6,-2! 11,-6 7.6,-6.4 6.6,-3 3,-2! 7.4,3! 9.6,1",
  nib: "8.6,-3.6 11.6,-2.6 11.4,-.8 9,-1.2",
  gonys: "16,1.6 18,1.6 17.6,3 16,3",
  rhino: "9,-2.6! 10.2,-8! 12.4,-7.4 12.6,-2!",
  benttip: "21.4,.2! 25,7 24,14.6! 18.4,9.6 17,8! 20,4.6",
  casque: "-1,-7! -2,-12 8,-13.6 20,-12 27,-10.6! 24,-7 23,-2.4! 16,-5 8,-6",
  wreath: "6,-6.6! 8,-9.6 14,-9 19,-6.6 21,-3.4! 14,-5.4",
};

/**
 * @param {number[]} taper
 * @param {number} side -1 for the upper, 1 for the lower
 * @param {number} from
 * @param {number} to
 * @returns {Point[]}
 */
function mandible([length, depth, droop, bluntness], side, from, to) {
  /** @type {(share: number, out: number, corner: boolean) => Point} */
  const at = (share, out, corner) => [
    8.4 + length * share - (share === 0 && out === 0 ? 1.8 : 0),
    0.4 + droop * share ** 2 + out * depth * (1 - share) ** bluntness * (side > 0 ? 0.85 : 1.1),
    corner,
  ];
  const outer = times(6, (i, share) => at(from + (to - from) * share, side, i % 5 === 0));
  const inner = times(4, (i) => at(to - ((to - from) * (i + 1)) / 4, 0, i === 3));
  return [...outer, ...inner];
}

/** @type {Painter} */
export function drawEye(pen, { plan, get }, { head, headScale }) {
  const [iris = "sepia", size = 1] = get("eye");
  const radius = (plan.skull === "slim" ? 1.35 : 1.48) * Number(size);
  eye(pen, head([3, -2]), Math.max(1.05, radius * headScale), iris);
  if (get("bill")[1] !== "hook") return;
  pen.stroke(shapes("-.4,-3.9 3,-3.8 6.6,-2.6", head), "sepia", 0.7 * headScale, 0.8);
}

/**
 * Any bird but an owl, looking straight at us. Its bill points down.
 * @type {Painter}
 */
export function drawFullFace(pen, { get }, { head, headScale }) {
  const [iris = "sepia", size = 1] = get("eye");
  for (const x of [-4.7, 4.7]) eye(pen, head([x, -2]), 1.45 * headScale * Number(size), iris);
  const [colour, shape] = get("bill");
  const [half] = shapes(BILLS_FROM_IN_FRONT[shape] ?? BILLS_FROM_IN_FRONT.plain, (point) => point);
  const other = half.slice(1, -1).map(([x, y, corner]) => head([-x, y, corner]));
  const bill = [...half.map(head), ...other.reverse()];
  pen.fill([bill], colour, { edge: darker(colour, 0.45), width: 0.3 });
  pen.stroke(shapes("0,-.2 0,2.6", head), lighter(colour, 0.4), 0.4);
}

/**
 * The right half of each, from the top to the tip.
 * @type {Record<string, string>}
 */
const BILLS_FROM_IN_FRONT = {
  plain: "0,-1.2 2.3,1.2! 0,5.4!",
  arc: "0,-1.2 1.6,.8! .8,6 0,12.6!",
  hook: "0,-2 2.8,.6 2.4,4.6 0,9.6!",
  parrot: "0,-2.2 3.2,-.6 3.2,3.6 0,8.6!",
  frog: "0,-1 3.4,.6 8.4,3.2! 3.6,4.2 0,5.8!",
  spoon: "0,-1.2 2,.8! 1.1,6 1.3,10 4,13.4! 0,16.4!",
};

/** @type {(pen: Pen, centre: Point, radius: number, iris: string) => void} */
export function eye(pen, [x, y], radius, iris) {
  pen.fill([oval([x, y], radius + 0.36)], "white", { opacity: 0.3 });
  pen.fill([oval([x, y], radius)], iris, { edge: "#141216", width: 0.3 });
  pen.fill([oval([x, y], radius * (iris === "sepia" ? 0.8 : 0.55))], "#0e0d10");
  pen.fill([oval([x + radius * 0.3, y - radius * 0.35], radius * 0.26)], "white");
}

/** @type {Record<string, string>} */
const CRESTS = {
  peak: "6.4,-6.2! 1,-11 -5,-15 -10.6,-17! -8.6,-13.6! -11.6,-13.4! -9.4,-10! -11.4,-9! -9.8,-6 -10.2,-1.6! -3,-5.6",
  swept: "6,-6.6! -1,-10.4 -9,-12 -17,-11.6! -13,-9! -15.4,-7.6! -11.4,-5.6 -10.4,-1.4! -3,-5.6",
  bushy: "6,-6.6! 1,-10 -5,-11.6 -9,-11! -8.6,-9.4! -11,-8! -10,-5 -10.2,-1.6! -3,-5.6",
  ragged:
    "6,-6.4! 3,-12! 1.6,-9.8! -2,-14.6! -2.6,-11! -8,-14.6! -7,-10.6! -14,-11.6! -11,-7.6! -16.6,-6! -12,-3.6! -15,0! -10,0! -3,-5.4",
  wispy: "2,-7! -8,-9 -20,-10! -11,-6.4! -22,-4.6! -11.4,-3! -19,2! -9.6,1! -4,-4",
  mane: "6,-5.6! 0,-9 -9,-7.6 -15,0 -18,9! -13,7 -9.6,3! -5,-3.6",
  hood: "8,-4.6! 4,-11 -4,-15 -13,-12 -17,-3 -14,5 -9,7! -9,0 -2,-5",
  plume: "-3,-7! -13,-6 -25,1! -13,-3.8 -6,-3.6!",
  topknot: "2,-8! 2.4,-15 6,-20 10.4,-19 10,-15.4 6,-16 3.6,-13 3.2,-8!",
  horn: "4,-7! -1,-9.6 -5,-14! -4,-9 -2,-6.6",
  pinnae: "-6,2! -11,-8 -12,-22! -9,-17! -7.6,-22! -6.4,-9",
  quill: "4,-7! 1,-14 -2,-25! -3,-15 -4,-7!",
  curl: "6.4,-6! 3,-13 1,-19 3,-26! -2,-19 -2.6,-14! -5,-19! -5,-12 -6,-6!",
  tuft: "10,-2.6! 11.4,-7! 9.4,-6.6! 9.4,-10! 7,-8.6! 4,-10! 2,-7",
  comb: "10,-3! 12,-9! 8.6,-8.6! 9,-15! 5,-12! 3.6,-19! 0,-13.6! -3.6,-19.6! -5,-13! -11,-17! -10,-11! -16,-10! -11,-6 -3,-6 5,-5",
  helmet: "9,-3.6! 8,-13 2,-23 -4,-23 -7,-14 -6,-6! 1,-6",
  mop: "7,-5! 4,-12 -3,-16.6! -4,-14.6! -9,-15! -9,-12! -13,-10.6! -11,-7 -10.6,-1.6! -3,-5",
};

/**
 * A crest is drawn twice: inked behind the head, then over it to hide the seam.
 * @param {Pen} pen
 * @param {Species} species
 * @param {Figure} figure
 */
export function drawCrest(pen, { get }, { onHead }, over = false) {
  const [colour, shape = "peak"] = get("crest");
  if (!colour) return;
  const crest = onHead(CRESTS[shape]);
  if (!over) {
    pen.rim(crest);
    pen.fill(crest, colour, { edge: darker(colour, 0.4), width: 0.7 });
    return;
  }
  pen.fill(crest, lighter(colour, 0.06));
  if (["peak", "swept", "bushy", "ragged"].includes(shape)) {
    const lie = "2,-7.6 -2,-9.4 -6,-10.4 / -2,-6.8 -6,-7.6 -9,-7.6";
    pen.stroke(onHead(lie), edging(colour), 0.35, 0.7);
  }
}

/** Finery that stands clear of the outline, in the head's frame. */
const ORNAMENTS = {
  sail: "0,-2! -3,-9 -9,-11.6 -14,-7 -14,0 -8,1",
  piping: "8,-4.6! 0,-7.4 -9,-5 -16,6! -8.6,-4 0,-6.4 / 0,-2! -7,0 -13,7! -7,1",
  sac: "3,14 0,20 -6,20 -8,14 -5,9 0,9",
  wattle: "8,3! 8,10 5,19 -1,21 -2,14 1,7 / 8,-4! 12,-2 13,7! 10.6,5 9.6,-1",
  hackles: "8,4! 9.4,9! 8,8.6! 10,14! 7.6,12.6! 8.6,18! 4,13 3,7",
  lappet: "10,-4! 6,-6 1.4,-4.4 1,0 5,2.4 6,9 8.6,12! 10,6 9,1",
  dewlap: "9,4! 10,9 7,13 3.6,10 4,5",
  gular: "3,13 11,22 16,37 12,44 5,39 1,26",
  earring: "1,3.6! 2,7 .2,9.6 -1.6,7",
  poi: "9,8 11.4,10 10,13 7,13 6.4,10 / 6,10 7.4,12.6 5.6,15 3,14 3,11",
  tippet: "-2,-3! -9,-3 -13,3 -12,10! -9,8.6! -7,13! -4.6,10! -2,12! 0,6 -2,2",
  whiskers: "1,-3.4! -6,-3 -13,3! -6,-1.6 / 6,2.6! -2,4.6 -9,11! -2,6.2",
  mutton: "6,2! 0,0 -6,1 -8,8 -5,17! -3,14! -1,18! 1,14! 3.6,16! 6,9",
  cape: "-2,-4! -10,-4 -17,5 -19,16! -10,19 -1,17 3,12! 0,4",
};

/** @type {Record<string, string>} */
const ORNAMENT_LINES = {
  cape: "-12,-1 -7,2 -1.4,1 / -15.6,4 -8,7 .4,5.6 / -17.6,9.6 -9,12.4 1.6,10 / -18.6,15 -10,17.6 -1,15.6",
  tippet: "-10,-1 -12.4,4 -11.4,9 -7,11.6 -2.6,11",
  mutton: "3,4 2,9 2.6,14 / 0,3 -1.4,9 -1,15 / -3.4,3 -5,8 -4.6,14",
};

/** @type {Painter} */
export function drawOrnaments(pen, { get }, { onHead, skin }) {
  for (const [name, text] of Object.entries(ORNAMENTS)) {
    const [colour, lines] = get(name);
    if (colour) pen.fill(onHead(text), colour, { edge: darker(colour, 0.1), width: 0.3 });
    if (lines) pen.stroke(onHead(ORNAMENT_LINES[name]), lines, 0.7);
  }
  const [plumes] = get("plumes");
  if (plumes) {
    const strands = times(7, (i, share) => {
      const [x, y] = skin([1.1 + share * 0.7, 0.95 - (i % 3) * 0.1]);
      return points(`${x},${y} ${x + 1.6},${y + 6} ${x + 1 - share * 2},${y + 12 + (i % 2) * 2}`);
    });
    pen.stroke(strands, darker(plumes, 0.3), 0.9, 0.6);
    pen.stroke(strands, plumes, 0.55);
  }
  const [ruff] = get("ruff");
  if (ruff) {
    const spikes = times(13, (i, share) => {
      const [x, y] = skin([i % 2 ? 1.45 : 1.25, 1.05 - share * 1.1]);
      return /** @type {Point} */ ([x, y, true]);
    });
    const collar = [skin([0.75, -0.15]), skin([0.9, 0.5]), skin([0.75, 1.15]), ...spikes];
    pen.fill([collar], ruff, { edge: edging(ruff) });
  }
}

/**
 * An owl looks straight at us.
 * @type {Painter}
 */
export function drawOwlFace(pen, { above, get }, { head, headScale }) {
  /** @type {(text: string) => Point[][]} */
  const pair = (text) =>
    [-1, 1].flatMap((side) => shapes(text, ([x, y, corner]) => head([1 + x * side, y, corner])));
  const [colour, rim, shape] = get("disc");
  const horns = Number(get("horns")[0] ?? 0);
  if (horns) {
    const tufts = pair(
      `3,-6! 6.4,${-8 - horns * 0.4} 10.4,${-7 - horns}! 9.2,-8.4! 10.4,-8.4! 8.2,-5!`,
    );
    pen.rim(tufts);
    pen.fill(tufts, darker(above, 0.25), { edge: above });
  }
  pen.stroke(pair(".8,-7.8 .7,-6.2 / 2.8,-7.8 2.4,-6.8 / 5,-7.4 4.6,-6.8"), edging(above), 0.6);
  const cheeks =
    shape === "heart"
      ? "0,-4! 3.4,-6.6 7.4,-5 8.4,0 5.4,5.6 0,8.6!"
      : "0,-2.6! 3.6,-5.6 7.4,-4.2 8.6,.4 6,5 0,5.6!";
  pen.wash(pair(cheeks), rim, 2.2 * headScale);
  pen.stroke(pair(cheeks), rim, 0.8 * headScale);
  pen.fill(pair(cheeks), colour, { edge: colour, width: 0.3 });
  const rays = times(7, (i) => {
    const [cos, sin] = [Math.cos(i * 0.5 - 1.1), Math.sin(i * 0.5 - 1.1)];
    return `${3.8 + cos * 2.7},${sin * 2.9 - 0.8} ${3.8 + cos * 4},${sin * 4.8 - 0.6}`;
  });
  pen.stroke(pair(rays.join(" / ")), mix(colour, rim, 0.4), 0.35);
  pen.fill(pair("0,2! .6,-2.6 3,-4.4 6,-4.2! 2.6,-3 1.4,0 2.6,3.6 0,4.4!"), "white", {
    opacity: 0.85,
  });
  const [iris = "sepia", size = 1] = get("eye");
  for (const x of [-2.8, 4.8]) eye(pen, head([x, -0.8]), 1.85 * headScale * Number(size), iris);
  const [bill] = get("bill");
  pen.fill(shapes("1,.2 2,1.6 1,4.6! 0,1.6", head), bill, { edge: darker(bill), width: 0.3 });
}
