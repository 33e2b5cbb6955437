// Our own picture for the box.

/** @import { Shape } from "../../shared/types.js" */

const SUN = "M0-22a22 22 0 1 0 .01 0z";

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

/** @type {Shape[]} */
export const cover = [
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
];
