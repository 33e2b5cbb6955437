// The foods and habitats, in the order in which they are printed.

/** @import { Food, Habitat } from "./types.js" */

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
