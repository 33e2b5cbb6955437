/** @import { Catalogue } from "../types.js" */
/** @import { Desk as AnyDesk } from "../../../scorer/types.js" */

/** @typedef {{ colour: string, value: number, eggs: number, medals: number, stand_in?: boolean }} Hen */
/** @typedef {"colour" | "value" | "eggs" | "medals"} Figure */
/** @typedef {Hen | "coop" | null} Space */
/** @typedef {number[]} Place a row and a column */
/** @typedef {{ name: string, yard: Space[][], rooster: Place | null }} Player */
/** @typedef {{ goal: number | null, players: Player[] }} Sheet */

/**
 * @typedef {object} Drawing
 * @property {{ colour: string, cells: Place[], eggs: number, largest: boolean }[]} groups
 * @property {Place[][]} clashes pairs of hens that may not lie side by side
 * @property {Record<string, Place[]>} marks the cards that each part of the score counts
 */

/** @typedef {AnyDesk<Sheet, Catalogue & { title: string }, Drawing>} Desk */

export {};
