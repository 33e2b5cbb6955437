// Field marks: where each lies on the head or body, whatever the bird's build.

import { distance, placed, points, scatter, times } from "./geometry.js";

/** @import { Figure } from "./bird.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Species } from "./species.js" */

/**
 * In the head's frame, where the eye is at 3,-2.
 * @type {Record<string, string>}
 */
const HEAD_MARKS = {
  head: "14,0 9,-11 -4,-13 -13,-5 -13,3 -6,8 2,10.5 10,10",
  crown: "11,-3.4! 5,-5 -2,-5 -8,-2.8 -13,0! -12,-10 0,-14 10,-10",
  cap: "12,-.6! 4,.2 -2,0 -8,2 -14,5! -12,-10 0,-14 10,-10",
  skullcap: "6,-7.4! 1,-6.2 -4,-5.6 -9,-4.6! -8,-12 4,-12",
  forecrown: "11,-2! 6,-3.4 2,-5.4 0,-11! 10,-10",
  forehead: "11,-.6! 7,-1.4 5.6,-4 4.6,-9! 11,-8",
  hindcrown: "-3,-11! -3.6,-6 -6.4,-3 -12,-1! -12,-8",
  nape: "-6,-9! -5.6,-2 -4,5 -8,8 -15,8! -14,-4",
  stripe: "9,-4.4! 3,-7.4 -3,-7.8 -10,-3.6! -8,-11 6,-11",
  brow: "9,-3! 4,-5.4 -2,-5.4 -9.4,-1.4! -2,-3.2 4,-3.6",
  eyeline: "10,-1.6! 3,-3 -3,-2.8 -10.4,.6! -3,-.8 3,-1 10,0!",
  lore: "10,-2.6! 5,-3.4 2,-2 5,-.4 10,.8!",
  loral: "9.4,-3! 6,-5 3,-4.6! 6,-3",
  mask: "11,-3.4! 4,-4.4 -2,-3.8 -7,0 -5,2.8 1,1.6 6,.8 11,1!",
  face: "12,-3! 4,-5.4 -3,-4.6 -6.4,1 -3,7.4 4,10 12,8",
  muzzle: "11,-4.6! 5,-4.4 1,-2.6! 3,2 4,8 8,11! 12,6",
  cheek: "9,1! 3,0 -4,-.4 -10,2 -8,6.4 -1,7.4 5,4.6",
  ear: "6,0! 1,-1.4 -4,-1.4 -6.4,2 -3,4.8 2,3.4",
  earspot: "-1,0 -4,-1 -6,2 -3,3.4",
  moustache: "9,1.4! 3,3.4 -3.6,7! -1,7.6 4,5.2",
  malar: "8.6,2.8! 4,5.6 0,11! 3,10.6 5.4,6.4",
  sideburn: "5,-2! 0,-2 -1,3 0,8! 3,6 4,2",
  bridle: "-4,-4! -7.4,0 -6,6 0,10! -3.4,5 -4.6,0",
  chin: "11,1.6! 6,2.4 4.4,5 7,8 11,7",
  throat: "11,1.4! 5,3 0,6.4 0,10 6,12.4 12,10",
  bib: "11,1.4! 5,3.4 -1,7.6! 2,11.6 7,14 13,11",
  chinstrap: "-2,-4 -5.4,-2 -4.6,4 -1,10! 6,7! 2,2 0,-1",
  teardrop: "7,-4.6! 4.4,0 3.4,3.6 6,4.4 8,2",
  visor: "10.4,-3! 5,-4 1,-3.8 -6,-4.6! -1,-.6 4,.4 10.4,.4!",
  gorget: "11,1! 4,1.6 1,4 1.6,9 6,12.6 12,10",
  border: "11,0! 3,0 -1,3 -.6,10 6,14.6 13,12",
  spectacle: "9,-3! 5,-4 2.2,-4.1 .9,-2 2.8,.1 5,-1.8",
  ring: "5,-2 4,-.27 2,-.27 1,-2 2,-3.73 4,-3.73",
  pin: "6.4,16 5,18.6 3.4,17 4.6,14.6",
  crescent: "5.4,0! 3,2.4 .2,0! 3,.6",
  patch: "8,-2.6 4,-5.4 -1,-4.6 -2,0 2,2.4 7,1.4",
  droop: "7,-2.6! 3.4,-3 1.4,2 1.6,11! 5.4,4",
  spot: "8.4,1.6 6.4,-.8 4,1.6 6.2,4.2",
  bare: "3,-3.4 -1,-3 -3.4,-1! 0,0 3,-.2",
  goggle: "5.8,-2 4.4,.4 1.6,.4 .2,-2 1.6,-4.4 4.4,-4.4",
  blush: "2.6,2.6 0,0 -3,2.4 -.4,5.2",
  backstripe: "1,-3.4! -4,-4.6 -11,-1.4! -5,-1.4 0,-1.4",
  comma: "5,-2.6 2,-5 -5,-3.6 -10,2 -10.6,8! -5,2.4 1,.4",
  napespot: "-6,-7.6! -7,-3 -9.4,1.6! -13,0 -12,-6",
  neckspot: "-1,6 -5,3.6 -9,6 -7.6,11 -2.6,11",
  neckbar: "-13,4.6! -6,6.6 1,11.4! -6,10 -14,8.4!",
  ringlet: "9,3! 6,6.4 0,7 -6,4.4 -11.6,0! -6,6 0,9 7,9.6 11,7",
};

/**
 * In the skin's frame: from and to along the body, then from and to around it.
 * @type {Record<string, number[]>}
 */
const AREAS = {
  neck: [-0.05, 1, -0.3, 1.3],
  hindneck: [-0.05, 1.1, -0.3, 0.45],
  foreneck: [0, 1.2, 0.62, 1.3],
  collar: [0.35, 0.6, -0.3, 1.3],
  necklace: [0.9, 1.15, 0.2, 1.3],
  band: [1, 1.6, 0.3, 1.3],
  lowband: [1.55, 1.8, 0.4, 1.3],
  chest: [0.8, 2.1, -0.3, 1.3],
  breast: [0.5, 2.2, 0.42, 1.3],
  heart: [0.6, 1.9, 0.7, 1.3],
  neckring: [0.72, 0.92, -0.3, 1.3],
  spur: [2, 2.14, 0.1, 0.72],
  neckstripe: [0, 1.6, 0.55, 0.78],
  under: [0.7, 4, 0.45, 1.05],
  flank: [1.6, 3.9, 0.4, 0.78],
  side: [1.4, 2.3, 0.55, 0.8],
  belly: [2.3, 6.4, 0.5, 1.3],
  vent: [3.9, 6.4, 0.45, 1.4],
  stern: [4.1, 7, -0.9, 1.9],
  rump: [3.3, 4.8, -0.3, 0.45],
  mantle: [0.7, 3.4, -0.1, 0.38],
  upperneck: [-0.05, 0.35, -0.3, 1.3],
  throatside: [0.15, 0.85, 0.25, 0.62],
  shawl: [0.6, 1.5, -0.3, 0.55],
  girdle: [2, 2.35, 0.4, 1.3],
  keel: [1, 3.8, 0.84, 1.3],
  body: [0.3, 4.6, 0.03, 1],
};

/**
 * One fleck of each pattern, in the picture's units with x along the body, and their spacing.
 * @type {Record<string, [fleck: string, along: number, around: number]>}
 */
const PATTERNS = {
  streaks: ["-2.6,0! .4,-.6 2.8,0! .4,.6", 6, 3.3],
  spots: ["-1.2,0 .3,-1 1.1,0 .3,1", 4.6, 4.4],
  dots: ["-.6,0 0,-.6 .6,0 0,.6", 3, 3],
  barring: ["-.3,-2.8! .65,0 -.3,2.8! -.1,0", 2.7, 5],
  scales: ["-.8,-2! 1.2,0 -.8,2! .5,0", 3, 4],
  down: ["-1.4,0 1.4,0", 5.5, 4],
};

/**
 * Paints the body. A pattern is written `streaks:colour,area`, and any other mark `name:colour`.
 * @param {Pen} pen
 * @param {Species} species
 * @param {Figure} figure
 */
export function drawPlumage(pen, { plan, above, below, features }, figure) {
  const { onHead, headScale, outline } = figure;
  pen.fill([outline], above);
  pen.wash([area(figure, [0, 6.4, 0.48, 1.4])], below, 2.4);
  if (plan.skull !== "owl") pen.wash(onHead(HEAD_MARKS.throat), below, 1.6);
  for (const [name, [colour, where = "under"]] of features) {
    if (name in HEAD_MARKS)
      pen.wash(onHead(HEAD_MARKS[name]), colour, (name === "head" ? 1.3 : 0.5) * headScale);
    if (name in AREAS) {
      const [from, to] = AREAS[name];
      pen.wash([area(figure, AREAS[name])], colour, to - from > 1.2 ? 2.6 : 0.7);
    }
    if (name in PATTERNS) pen.fill(flecks(figure, name, AREAS[where]), colour, { opacity: 0.88 });
  }
  pen.stroke(flecks(figure, "down", [0.3, 4.6, 0.1, 0.95]), "white", 0.35, 0.15);
  pen.stroke(flecks(figure, "down", [0.8, 4.7, 0.03, 1]), "sepia", 0.35, 0.12);
  if (plan.skull !== "owl") pen.fill(onHead(HEAD_MARKS.ear), "umber", { opacity: 0.04 });
  for (const girth of [0.76, 0.85, 0.93]) {
    const shadow = area(figure, [girth * -2 + 2.8, 6.4, girth, 1.6], true);
    pen.fill([shadow], "plum", { opacity: 0.045 });
  }
}

/**
 * A patch of the skin, with rounded corners and a slightly ragged, feathery edge.
 * @param {Figure} figure
 * @param {number[]} bounds
 * @returns {Point[]}
 */
function area({ skin }, [from, to, back, front], tapered = false) {
  const inset = Math.min(0.25, (to - from) / 5);
  const sag = (/** @type {number} */ girth) => 0.14 * Math.sin(girth * Math.PI) * Math.min(1, to);
  /** @type {(girth: number, start: number, end: number) => Point[]} */
  const side = (girth, start, end) =>
    times(12, (_, share) => {
      const length = start + (end - start) * share;
      const taper = tapered ? Math.max(0, from + 1.2 - length) * 0.22 : 0;
      // The underparts narrow to the throat, so that no square corner shows on the neck.
      const throat =
        girth > 0.4 && girth < 0.5 && to > 2 ? Math.max(0, 1.5 - length) ** 2 * 0.07 : 0;
      const underTail = girth > 0.4 && girth < 0.6 ? Math.min(1, Math.max(0, length - 4)) * 0.2 : 0;
      return skin([length, girth + taper + throat + underTail, length > 5]);
    });
  /** @type {(length: number, start: number, end: number) => Point[]} */
  const edge = (length, start, end) =>
    times(19, (i) => {
      const girth = start + ((end - start) * (i + 1)) / 20;
      const [x, y] = skin([length + sag(girth) + (i % 2) * inset * 0.4, girth]);
      return [x, y, true];
    });
  return [
    ...side(back, from + inset / 2, to - inset),
    ...(tapered ? [] : edge(to, back, front)),
    ...side(front, to - inset, from),
    ...(tapered ? [] : edge(from - 0.06, front, back)),
  ];
}

/**
 * Flecks in staggered rows that follow the lie of the feathers.
 * @param {Figure} figure
 * @param {string} pattern
 * @param {number[]} bounds
 */
function flecks({ skin }, pattern, [from, to, back, front]) {
  const [text, along, around] = PATTERNS[pattern];
  const fleck = points(text);
  const [first, last] = [Math.max(0, back), Math.min(1, front)];
  /** @type {(a: Point, b: Point) => number} */
  const gap = (a, b) => distance(skin(a), skin(b));
  const middle = (first + last) / 2;
  /** @type {Point[][]} */
  const all = [];
  for (let length = Math.max(0, from) + 0.05, row = 0; length < Math.min(5, to); row++) {
    const count = Math.ceil(gap([length, first], [length, last]) / around);
    for (let i = 0; i < count; i++) {
      const seed = row * 31 + i;
      const girth = first + ((last - first) * (i + 0.25 + (row % 2) / 2)) / count;
      const [centre, next] = [skin([length, girth]), skin([length + 0.05, girth])];
      const degrees = (Math.atan2(next[1] - centre[1], next[0] - centre[0]) * 180) / Math.PI;
      const place = placed(centre, degrees, 1 + scatter(seed) * 0.25);
      const [dx, dy] = [scatter(seed + 0.3) * along * 0.25, scatter(seed + 0.6) * 0.6];
      all.push(fleck.map(([x, y, corner]) => place([x + dx, y + dy, corner])));
    }
    length += (0.05 * along) / Math.max(0.2, gap([length, middle], [length + 0.05, middle]));
  }
  return all;
}
