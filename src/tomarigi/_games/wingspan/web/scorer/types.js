/** @import { Catalogue, Habitat } from "../types.js" */
/** @import { Desk as AnyDesk, Typed } from "../../../scorer/types.js" */

/** @typedef {{ bird: string, eggs?: Typed, cached?: Typed, tucked?: Typed }} Perch */

/**
 * @typedef {Record<Habitat, Perch[]> & {
 *   name: string,
 *   bonus: { card: string | null, count?: Typed }[],
 *   goal_counts: Typed[],
 *   food?: Typed,
 *   totals?: Record<string, Typed>,
 * }} Player
 */

/** @typedef {{ goal_side: string, goals: (string | null)[], players: Player[] }} Sheet */

/**
 * @typedef {object} Worked
 * @property {{ on_mat: number, points: number }[]} bonus
 * @property {{ count: number, points: number }[]} goals
 */

/** @typedef {AnyDesk<Sheet, Catalogue & { title: string }, Worked>} Desk */

export {};
