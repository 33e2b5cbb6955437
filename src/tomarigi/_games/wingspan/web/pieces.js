// The foods and habitats, in the order in which they are printed, and what lies on a mat.

/** @import { Food, Habitat, Perch, Player, Stakes, View } from "./types.js" */

/** @type {Food[]} */
export const FOODS = ["invertebrate", "seed", "fish", "fruit", "rodent"];

/** @type {Habitat[]} */
export const HABITATS = ["forest", "grassland", "wetland"];

/** Each row's move, and the icons of what it gives and what its trade takes. */
export const ROWS = {
  forest: { move: "gain food", gives: "die", takes: "card" },
  grassland: { move: "lay eggs", gives: "egg", takes: "wild" },
  wetland: { move: "draw cards", gives: "card", takes: "egg" },
};

/** What the trades of Oceania's mat take. */
export const WIDER_TRADES = {
  forest: ["card"],
  grassland: ["card", "wild"],
  wetland: ["egg", "nectar"],
};

/**
 * The foods of this table.
 * @param {Player} player
 */
export function foodsOf(player) {
  return /** @type {Food[]} */ (Object.keys(player.food));
}

/**
 * The slots that a row's birds cover.
 * @param {Perch[]} perches
 */
export function filled(perches) {
  return perches.length + perches.filter(({ sideways }) => sideways).length;
}

/** @param {Player} player */
export function perchesOf(player) {
  return HABITATS.flatMap((habitat) => player[habitat]);
}

/**
 * By seat, with the Automa last.
 * @param {View} view
 * @returns {Stakes[]}
 */
export function sidesOf({ players, automa }) {
  return automa ? [...players, automa] : players;
}
