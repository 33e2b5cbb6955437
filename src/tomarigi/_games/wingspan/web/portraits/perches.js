// What a bird sits on, stands in or visits. Its feet are at 0,0.

import { darker, lighter } from "./colours.js";
import { oval, placed, points, scatter, shapes, times } from "./geometry.js";

/** @import { Frame, Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Species } from "./species.js" */
/** @typedef {(pen: Pen, at: Frame, colour?: string) => void} Perch */

/** @type {(pen: Pen, at: Frame, text: string, colour?: string) => void} */
function wood(pen, at, text, colour = "bark") {
  pen.fill(shapes(text, at), colour, { edge: darker(colour, 0.3), width: 0.35 });
}

/**
 * @param {Pen} pen
 * @param {Frame} at
 * @param {number[][]} sprigs x, y, degrees and size of each leaf
 */
function leaves(pen, at, sprigs, colour = "leaf") {
  const frames = sprigs.map(([x, y, degrees, size]) => placed(at([x, y]), degrees, size));
  /** @param {string} text */
  const each = (text) => frames.map((frame) => points(text).map(frame));
  pen.fill(each("0,0! 4,-3 9,-2.6 14,0! 9,2.8 4,2.8"), colour, {
    edge: darker(colour, 0.2),
    width: 0.3,
  });
  pen.fill(each("0,0! 4,-3 9,-2.6 14,0! 7,-.2"), lighter(colour, 0.28));
}

/** @type {(pen: Pen, at: Frame, tufts: number[], height: number, colour: string) => void} */
function grass(pen, at, tufts, height, colour) {
  const blades = tufts.flatMap((x) =>
    times(5, (i) => {
      const [tall, sway] = [height * (0.75 + scatter(x + i) * 0.3), (i - 2) * height * 0.17];
      const root = x + i * 0.7;
      const middle = `${root + sway * 0.3},${2 - tall * 0.6}`;
      return points(
        `${root - 0.6},2! ${middle} ${root + sway},${2 - tall}! ${root + sway * 0.3 + 0.8},${2 - tall * 0.55} ${root + 0.7},2!`,
      ).map(at);
    }),
  );
  pen.fill(blades, colour);
}

/** @type {Perch} */
function twig(pen, at) {
  wood(pen, at, "-24,6.6! -10,2 6,-1 22,-2.6 36,-8! 23,-1 7,1.8 -9,5 -23,9.6!");
}

/** @type {Perch} */
function earth(pen, at, colour = "sand") {
  pen.fill([oval([-2, 2], 36, 3.6).map(at)], colour, { opacity: 0.5 });
  pen.fill([oval([-2, 1.6], 17, 1.8).map(at)], "umber", { opacity: 0.22 });
}

/** @type {(pen: Pen, at: Frame, x: number, height: number) => void} */
function cattail(pen, at, x, height) {
  pen.stroke(shapes(`${x},6 ${x + 1},${-height / 2} ${x + 3},${-height - 5}`, at), "olive", 0.9);
  pen.stroke(shapes(`${x + 1.7},${11 - height} ${x + 2.5},${-height}`, at), "brown", 3.4);
  const blade = `${x},6! ${x + 4},${-height * 0.3} ${x + 11},${-height * 0.62}! ${x + 5.6},${-height * 0.26}`;
  pen.fill(shapes(blade, at), "leaf");
}

/** @type {Record<string, Perch>} */
const PERCHES = {
  air() {},
  twig(pen, at, colour) {
    twig(pen, at);
    leaves(
      pen,
      at,
      [
        [34, -7, -62, 0.9],
        [24, -2, 28, 1],
        [30, -4.6, -8, 0.8],
        [-12, 4, 62, 0.7],
      ],
      colour,
    );
  },
  berries(pen, at, colour = "red") {
    twig(pen, at);
    leaves(pen, at, [
      [34, -7, -55, 0.9],
      [28, -4, 5, 0.85],
    ]);
    pen.stroke(shapes("19,-1 20,3 17,7 / 20,3 23,6 / 20,3 20.4,10", at), "bark", 0.5);
    const berries = points("16.6,7 23.4,6.4 20.4,10.4");
    pen.fill(
      berries.map((berry) => oval(at(berry), 2.2)),
      colour,
      { edge: darker(colour) },
    );
    pen.fill(
      berries.map(([x, y]) => oval(at([x + 0.7, y - 0.7]), 0.55)),
      "white",
      { opacity: 0.7 },
    );
  },
  blossom(pen, at, colour = "pink") {
    twig(pen, at);
    leaves(pen, at, [
      [27, -3, 30, 0.8],
      [33, -7, -70, 0.7],
    ]);
    const flowers = points("35,-8 22,1 -14,7").map(at);
    const petals = flowers.flatMap((centre) =>
      times(5, (i) => oval([2.6, 0], 2.1, 1.7).map(placed(centre, i * 72))),
    );
    pen.fill(petals, colour, { edge: darker(colour, 0.2), width: 0.25 });
    pen.fill(
      flowers.map((centre) => oval(centre, 1.1)),
      "gold",
    );
  },
  pine(pen, at) {
    twig(pen, at);
    const needles = points("34,-7 27,-3.4 19,-1 -14,5").flatMap((root) =>
      times(9, (i) =>
        points("0,0 9,0").map(placed(at(root), i * 19 - 85 + (root[0] < 20 ? 60 : 0))),
      ),
    );
    pen.stroke(needles, "#4f8261", 0.6);
  },
  bough(pen, at) {
    wood(
      pen,
      at,
      "-32,3! -12,.4 10,-.6 24,-3 33,-10! 35,-8! 29,-2! 38,-2! 38,2! 12,5.4 -12,6.6 -31,9.6!",
    );
    pen.stroke(shapes("-27,5.4 -14,3.6 / 10,2.6 24,.6 / -8,4.6 4,3.8", at), "umber", 0.45, 0.7);
  },
  post(pen, at) {
    wood(pen, at, "-11,1! 0,0 12,.6! 12,13! 3,14.4! -11,13!", "#a89880");
    pen.stroke(shapes("-5,3 -5.4,12 / 1,5 1.4,14 / 6,3 6,10", at), "umber", 0.5, 0.6);
    grass(pen, placed(at([0, 13])), [-15, 13], 13, "leaf");
  },
  wire(pen, at) {
    pen.stroke(
      shapes("-34,0 0,1 36,-1 / 22,-3 26,2 / 26,-3 22,2 / -25,-2 -21,3 / -21,-2 -25,3", at),
      "grey",
      0.9,
    );
  },
  reed(pen, at) {
    cattail(pen, placed(at([0, 4])), 32, 27);
    pen.stroke(shapes("-20,9 -4,2 14,-2 34,-3", at), "#a39a55", 1.9);
  },
  trunk(pen, upright, colour = "bark") {
    const at = placed(upright([0, 0]), 27);
    wood(
      pen,
      at,
      "1,-46! 7,-52! 10,-48! 17,-53! 16,-24! 24,-31! 26,-27! 16.6,-14! 17,10 18,33! 8,39! -3,45! 0,10",
      colour,
    );
    pen.fill(shapes("10,-48! 17,-53! 16,-10 18,33! 11,37! 12,-6", at), "sepia", { opacity: 0.2 });
    const cracks = times(14, (i) => {
      const [x, y] = [3.5 + ((i * 5) % 11), i * 5.6 - 46];
      return points(`${x},${y} ${x + scatter(i)},${y + 5} ${x},${y + 10}`).map(at);
    });
    pen.stroke(cracks, darker(colour, 0.45), 0.55, 0.7);
  },
  slope(pen, at) {
    wood(pen, at, "-34,-19! -10,-5 14,8 32,14! 30,18! 29,22! 8,15 -16,2 -38,-11! -35,-14!");
    const cracks = "-32,-14 -20,-7 / -24,-5 -10,2 / -8,0 8,9 / 4,10 18,16 / 18,13 28,17";
    pen.stroke(shapes(cracks, at), "umber", 0.55, 0.7);
  },
  rock(pen, at, colour = "ash") {
    wood(pen, at, "-24,11! -19,4 -8,.4 10,0 19,4 25,11! 0,12", colour);
    pen.fill(shapes("6,5! 17,3! 25,11! 2,12!", at), "sepia", { opacity: 0.16 });
  },
  grass(pen, at, colour = "#a9a653") {
    earth(pen, at);
    grass(pen, at, [-30, 24], 15, colour);
    grass(pen, at, [-21, 31], 9, "leaf");
  },
  sand(pen, at) {
    earth(pen, at);
    const pebbles = points("-26,2 -21,3.4 20,2.6 26,1.4").map((stone, i) =>
      oval(at(stone), 2.4 - (i % 2), 1.3),
    );
    pen.fill(pebbles, "ash", { edge: "taupe", width: 0.3 });
  },
  shallows(pen, at) {
    pen.fill([oval([0, 0], 34, 3.6).map(at)], "water", { opacity: 0.35 });
    pen.stroke(shapes("-14,-.6 -8,1.4 8,1.4 14,-.6 / -30,0 -20,.4 / 20,1 29,.4", at), "water", 0.6);
  },
  marsh(pen, at) {
    PERCHES.shallows(pen, at);
    cattail(pen, placed(at([0, -5])), 30, 26);
    grass(pen, at, [-29], 16, "leaf");
  },
  water(pen, at) {
    pen.fill([oval([0, 3], 49, 7.4).map(at)], "water", { opacity: 0.25 });
    pen.fill(
      shapes("-45,0! -34,-2 -18,-1.4 0,-2.4 20,-1.4 36,-2.2 46,0! 28,4.4 0,5.6 -28,4.4", at),
      "#9cc6d3",
    );
    pen.fill([oval([0, 1.4], 35, 2.4).map(at)], "teal", { opacity: 0.28 });
    pen.stroke(
      shapes("-38,-1.4 -20,-1 0,-2 20,-1 40,-1.6 / -26,4 -12,4.6 / 6,4.8 26,3.8", at),
      "white",
      0.7,
      0.85,
    );
    pen.stroke(shapes("-32,6.6 -16,7.8 / -6,8.2 20,7.6 / 32,6 42,4", at), "water", 0.7, 0.7);
  },
  flower(pen, at, colour = "red") {
    pen.stroke(shapes("12,56 15,30 15,8 11,-1", at), "leaf", 1.1);
    leaves(pen, at, [
      [15, 34, -140, 1],
      [13.6, 46, -150, 1.1],
    ]);
    for (const [x, y, degrees] of [
      [12, 0, 0],
      [15, 12, -24],
    ]) {
      const trumpet = "0,-1! -7,-1.8 -12,-5.6! -10.6,-1.6! -13,0! -10.6,1.6! -12,5.6! -7,2 0,1.4!";
      wood(pen, placed(at([x, y]), degrees), trumpet, colour);
    }
  },
};

/**
 * @param {Pen} pen
 * @param {Species} species
 * @param {Point} stand
 */
export function drawPerch(pen, { get }, stand) {
  const [name, colour] = get("on");
  PERCHES[name](pen, placed(stand), colour);
}

/**
 * Reeds behind a swimming bird.
 * @param {Pen} pen
 * @param {Point} stand
 */
export function drawReeds(pen, stand) {
  const at = placed([stand[0], stand[1] - 8]);
  cattail(pen, at, -28, 42);
  cattail(pen, at, -19, 33);
}
