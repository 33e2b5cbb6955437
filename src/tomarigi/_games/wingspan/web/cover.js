// Our own picture for the box.

/** @import { Shape } from "../../shared/types.js" */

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

/** @type {Shape[]} */
export const cover = [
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
];
