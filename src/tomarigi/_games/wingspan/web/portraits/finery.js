// What only a few birds have: fanned crests, trains, flippers, shaggy coats and a chick.

import { darker, edging, lighter } from "./colours.js";
import { eye } from "./face.js";
import { bands, feather, lay } from "./feathers.js";
import { oval, placed, points, scatter, shapes, times } from "./geometry.js";

/** @import { Painter } from "./face.js" */
/** @import { Frame, Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */

/** @type {(degrees: number, length: number) => Point} */
const polar = (degrees, length) => placed([0, 0], degrees)([length, 0]);

/**
 * Crests of separate feathers: how many, the first and last angle, their length, width and bend.
 * @type {Record<string, number[]>}
 */
const SPRAYS = {
  fan: [9, -178, -62, 26, 4.6, 0],
  cockatoo: [6, -165, -88, 27, 4.4, 95],
  coronet: [5, -128, -84, 24, 1.9, 0],
  ruff: [15, -290, -20, 21, 9, 0],
};

/** @type {Painter} */
export function drawSpray(pen, { get }, { head, headScale }) {
  const [colour, shape, tip, band] = get("spray");
  if (!colour) return;
  const [count, first, last, length, width, bend] = SPRAYS[shape];
  const row = times(count, (_, share) => {
    const end = polar(first + (last - first) * share, length);
    return feather(head, [0, -2], end, width * headScale, bend, bend ? 0.6 : 0.2);
  });
  pen.rim(row.map((one) => one()));
  lay(pen, row, colour);
  bands(pen, row, band, [0.52], 0.2);
  bands(pen, row, tip, [0.82], 0.18);
}

/**
 * Each is drawn about the root of the tail.
 * @type {Record<string, (pen: Pen, at: Frame, colour: string, accent: string) => void>}
 */
const TRAINS = {
  peacock(pen, root, colour, accent) {
    const at = placed(root([26, 6]));
    for (const [count, length] of [
      [19, 62],
      [14, 48],
      [10, 34],
    ]) {
      const angles = times(count, (_, share) => share * 204 - 192);
      const row = angles.map((angle) => feather(at, [0, 0], polar(angle, length), 12, 0, 0.2));
      pen.rim(row.map((one) => one()));
      lay(pen, row, lighter(colour, (62 - length) / 160), darker(colour, 0.2));
      /** @param {number} size */
      const eyes = (size) => angles.map((angle) => oval(at(polar(angle, length - 6)), size));
      pen.fill(eyes(3.5), accent);
      pen.fill(eyes(2.4), "turquoise");
      pen.fill(eyes(1.4), "navy");
    }
  },
  lyre(pen, at, colour, accent) {
    const wires = times(13, (_, share) => {
      const x = (share - 0.5) * 62 - 8;
      return points(`2,0 ${x * 0.3 - 4},-24 ${x * 0.7},-46 ${x},${Math.abs(x + 8) * 0.4 - 60}`);
    }).map((wire) => wire.map(at));
    pen.stroke(wires, accent, 4, 0.4);
    pen.stroke(wires, darker(accent, 0.3), 0.5);
    const arms = shapes(
      "4,0 -16,-10 -25,-25 -21,-42 -25,-54 -34,-54 / 4,0 9,-14 11,-28 4,-43 6,-56 15,-58",
      at,
    );
    pen.stroke(arms, "umber", 5.6);
    pen.stroke(arms, "ivory", 4.4);
    pen.stroke(arms, colour, 2.4);
    pen.fill(
      points("-34,-53 15,-57").map((end) => oval(at(end), 3.2)),
      "black",
    );
  },
  sickles(pen, at, colour, accent) {
    const plumes = times(5, (i) => {
      const size = 1 - i * 0.16;
      const sickle = "6,2! 0,-18 -16,-29 -34,-20 -41,4 -38,22! -34,0 -28,-15 -16,-21 -5,-13 -2,6!";
      return points(sickle).map(placed(at([0, i * 1.4]), -i * 7, size));
    });
    pen.rim(plumes);
    plumes.forEach((plume, i) =>
      pen.fill([plume], i % 2 ? accent : colour, { edge: edging(colour) }),
    );
  },
  cascade(pen, at, colour, accent) {
    const plumes = times(22, (i, share) => {
      const [rise, far] = [38 - share * 42, 34 + scatter(i) * 6 + Math.sin(share * 3) * 10];
      const line = `22,-10 4,${-rise * 0.8 - 6} ${-far * 0.55},${-rise} ${-far},${20 - rise * 0.9}`;
      return points(line).map(at);
    });
    pen.stroke(plumes, colour, 5, 0.6);
    pen.stroke(plumes, darker(colour, 0.15), 0.7);
    pen.stroke(
      plumes.filter((_, i) => i % 3 === 1),
      accent,
      0.7,
    );
  },
};

/** @type {Painter} */
export function drawTrain(pen, { get }, { skin }) {
  const [colour, shape, accent] = get("train");
  if (colour) TRAINS[shape](pen, placed(skin([5, 0.5])), colour, accent);
}

/**
 * What lies over the body and wing.
 * @type {Painter}
 */
export function drawFinery(pen, { get }, { skin }) {
  const [shag, pale] = get("shag");
  if (shag) {
    const strands = times(150, (i) => {
      const [length, girth] = [1.1 + (i / 150) * 3.9, Math.abs(scatter(i)) * 0.95 + 0.02];
      const at = placed(
        skin([length, girth]),
        40 - length * 12 + girth * 10 + scatter(i + 0.5) * 9,
      );
      return points("0,0 -3.4,2 -6,6").map(at);
    });
    pen.stroke(
      strands.filter((_, i) => i % 3),
      shag,
      0.8,
      0.85,
    );
    pen.stroke(
      strands.filter((_, i) => i % 3 === 0),
      pale,
      0.6,
      0.85,
    );
  }
  const [flipper] = get("flipper");
  if (flipper) {
    const blade = "-4,0 3,-1 5,10 0,26 -11,38! -8,24 -7,10";
    pen.fill(shapes(blade, placed(skin([1.3, 0.4]))), flipper, { edge: "ivory", width: 0.7 });
  }
  const [fins] = get("fins");
  if (fins) {
    const fin = shapes("8,3! 7,-8 2,-17! -7,-14 -11,-6 -8,3!", placed(skin([3.3, 0.12])));
    pen.rim(fin);
    pen.fill(fin, fins, { edge: darker(fins, 0.4), width: 0.5 });
  }
}

/**
 * It rides on its parent's back, and looks astern.
 * @type {Painter}
 */
export function drawChick(pen, { get }, { skin }) {
  const [colour = "taupe", breast = "pearl", bill = "soot"] = get("chick");
  const at = placed(skin([3, 0]), 0, 1.15);
  const beak = shapes("-11,-16.4! -19.6,-13.6! -11,-12!", at);
  const down = shapes(
    "-12.6,-14 -10.6,-19 -5,-20 -1.4,-16 -1,-10.6 6,-9.6 12,-6 12,2 0,5 -10,1 -11.4,-5 -9.6,-9.6",
    at,
  );
  pen.rim([...beak, ...down]);
  pen.fill(beak, bill, { edge: darker(bill), width: 0.3 });
  pen.fill(down, colour, { edge: darker(colour, 0.4), width: 0.5 });
  pen.wash(shapes("-10.6,-12 -6,-11.6 -4.6,-5 -3,2 -9,0 -10.4,-5 -8.6,-9", at), breast, 0.8);
  pen.stroke(shapes("0,-7.4 5,-7 9,-4.4 / 0,-4 5,-3.6 8,-1.6", at), breast, 0.6, 0.6);
  eye(pen, at([-7.8, -15.4]), 1.3, "sepia");
}
