// Our own picture for each game's box, as flat shapes from the back to the front.

import { svg } from "../shared/dom.js";

/** @typedef {[fill: string, path: string, transform?: string]} Shape */

const SUN = "M0-22a22 22 0 1 0 .01 0z";
const FIR = "M0-46l10 20H6l9 15h-5l9 14h-38l9-14h-5l9-15h-4z";
const REED =
  "M0 0q-1-22 2-44h1.400Q1-22 2 0zM.5-42v-10a2.4 2.4 0 0 1 4.8 0v10a2.4 2.4 0 0 1-4.8 0zM1 0q2-18 13-29Q6-16 4 0z";
const FAR_BIRD = "M-9 0q5-5 9 0 4-5 9-1-5-1-9 4-4-5-9-3z";

/**
 * @param {string} at
 * @returns {Shape[]}
 */
const swallow = (at) => [
  ["#1f3f63", "M4-4C6-24-2-42-16-56c-2 18-2 36 6 54z", at],
  ["#2b5582", "M-14 2l-52 2 36 6-30 20 50-18z", at],
  ["#fbf1dc", "M-22 8C-6 18 18 14 28 0L0-2z", at],
  ["#2b5582", "M-26 5C-10-6 6-8 16-10c8-3 14 0 16 4l8 2-8 2C14 4-6 8-26 8z", at],
  ["#c8603a", "M32-2C30 4 25 8 19 10q-1-6 2-10z", at],
  ["#356699", "M12-4C2-26-24-42-58-46-42-28-26-10-8 3z", at],
  ["#fbf1dc", "M25-8a1.5 1.5 0 1 0 .01 0z", at],
];

/**
 * @param {string} body
 * @param {string} wing
 * @param {string} at
 * @returns {Shape[]}
 */
const hen = (body, wing, at) => [
  ["#d99a2b", "M-4 14h2v13h6v2h-8zM5 14h2v12h6v2H5zM24-25l8 3-8 3z", at],
  ["#c8402f", "M12-29q-2-7 4-6 2-6 6-1 6-1 2 7zM22-19q6 7 0 9-4-3 0-9z", at],
  [
    body,
    "M-30-22c10-2 14 12 24 12 10 0 12-6 14-13 3-11 17-9 17 1-1 8 1 12 1 18C26 10 14 18 0 18c-16 0-24-10-25-20-5-5-7-12-5-20z",
    at,
  ],
  [wing, "M-16-2C-6-6 12-8 13 1 12 12-10 13-16-2z", at],
  ["#2b2820", "M19-26a1.4 1.4 0 1 0 .01 0z", at],
];

/** @type {Record<string, Shape[]>} */
const COVERS = {
  wingspan: [
    ["#dcebe6", "M0 0h360v200H0z"],
    ["#f8e3a6", SUN, "translate(282 58) scale(1.3)"],
    ["#b4cdb7", "M0 104q60-34 130-6t120 6 110-4v100H0z"],
    ["#6f9a70", FIR, "translate(86 122) scale(.8)"],
    ["#6f9a70", FIR, "translate(12 120)"],
    ["#3f7049", FIR, "translate(62 130) scale(1.1)"],
    ["#2f5f3d", FIR, "translate(34 134) scale(1.4)"],
    ["#e3c970", "M0 134q80-14 170-2t190-14v82H0z"],
    ["#d2b256", "M0 150q90-14 190 0t170-4v54H0z"],
    ["#7db2c2", "M0 176q70-20 170-16t190-6v46H0z"],
    ["#b9dae0", "M110 176h60v2h-60zM150 186h76v2h-76zM214 170h40v2h-40z"],
    ["#5c5a2c", REED, "translate(306 200)"],
    ["#5c5a2c", REED, "translate(324 204) scale(1.3)"],
    ["#5c5a2c", REED, "translate(344 202) scale(.9)"],
    ["#587a80", FAR_BIRD, "translate(74 40)"],
    ["#587a80", FAR_BIRD, "translate(50 28) scale(.7)"],
    ...swallow("translate(200 88) rotate(-8) scale(1.15)"),
  ],
  hens: [
    ["#f8e8c8", "M0 0h360v200H0z"],
    ["#f3c879", SUN, "translate(66 54) scale(1.2)"],
    ["#cdd39a", "M0 110q80-26 170-6t190-12v108H0z"],
    ["#fffaf0", "M0 108h250v4H0zM0 122h250v4H0z"],
    ...[14, 48, 82, 116, 150, 184, 218].map(
      (x) => /** @type {Shape} */ (["#fffaf0", `M${x} 140v-38l4-5 4 5v38z`]),
    ),
    ["#b4523a", "M246 140V80l42-30 42 30v60z"],
    ["#5d4030", "M236 82l52-40 52 40-5 6-47-35-47 35zM275 140v-26a13 13 0 0 1 26 0v26z"],
    ["#f8e8c8", "M288 70a7 7 0 1 0 .01 0z"],
    ["#aebd72", "M0 138q100-10 190-2t170 0v64H0z"],
    ["#e3c982", "M0 172q110-26 220-12t140 6v34H0z"],
    ...hen("#3b3a40", "#55545e", "translate(70 144) scale(.95)"),
    ...hen("#fffaf0", "#e6dcc6", "translate(252 152) scale(-1 1)"),
    ...hen("#b8703a", "#8f4f26", "translate(158 144) scale(1.45)"),
    ["#fffaf0", "M0-9c4 0 7 6 7 10a7 7 0 0 1-14 0c0-4 3-10 7-10z", "translate(308 176)"],
    ["#f0d7b0", "M0-9c4 0 7 6 7 10a7 7 0 0 1-14 0c0-4 3-10 7-10z", "translate(321 180) rotate(25)"],
  ],
};

/** @param {string} game */
export function cover(game) {
  return svg(
    "svg",
    {
      class: "cover",
      viewBox: "0 0 360 200",
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
    },
    COVERS[game].map(([fill, d, transform]) => svg("path", { fill, d, transform })),
  );
}
