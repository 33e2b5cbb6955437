/** @import { Bird, Catalogue, Habitat } from "../types.js" */
/** @import { Desk as AnyDesk, Typed } from "../../../scorer/types.js" */

/**
 * @typedef {object} Perch
 * @property {string} bird
 * @property {Typed} [eggs]
 * @property {Typed} [cached]
 * @property {Record<string, number>} [cache]
 * @property {Typed} [tucked]
 * @property {boolean} [sideways]
 */

/** @typedef {{ card: string | null, count?: Typed, points?: Typed }} Held */

/**
 * @typedef {Record<Habitat, Perch[]> & {
 *   name: string,
 *   bonus: Held[],
 *   bonus_copies?: Held[],
 *   spent_nectar?: Partial<Record<Habitat, Typed>>,
 *   duet?: string[],
 *   face_up?: string[],
 *   face_down?: Typed,
 *   eggs?: Typed,
 *   tokens?: Typed,
 *   goal_counts: Typed[],
 *   food?: Typed,
 *   totals?: Record<string, Typed>,
 * }} Player
 */

/**
 * A sheet from an earlier release has none of the optional keys.
 * @typedef {object} Sheet
 * @property {string[]} [sets]
 * @property {boolean} [duet]
 * @property {string} [edition]
 * @property {string} [automa] its level, if it is the second player
 * @property {string} goal_side
 * @property {(string | null)[]} goals
 * @property {Player[]} players
 */

/** @typedef {"may_lie_sideways" | "may_stray" | "copies_bonus"} Mark */

/**
 * @typedef {Omit<Catalogue, "birds"> & {
 *   title: string,
 *   turns: number[],
 *   birds: Record<string, Bird & Record<Mark, boolean>>,
 *   feeder: { faces: string[] },
 *   nectar_faces: string[],
 * }} Box
 */

/**
 * @typedef {object} Worked
 * @property {{ on_mat: number, points: number }[]} bonus
 * @property {{ on_mat: number, points: number }[]} [bonus_copies]
 * @property {number[]} [nectar] by habitat
 * @property {{ count: number, points: number }[]} goals
 */

/** @typedef {AnyDesk<Sheet, Box, Worked>} Desk */

export {};
