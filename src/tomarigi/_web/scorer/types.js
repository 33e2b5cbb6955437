// What the scorer's modules hand each other. docs/companion.md describes sheets and results.

/** @import { Child } from "../shared/dom.js" */

/** @typedef {number | string | null | undefined} Typed what is in a field; text is a mistake */
/** @typedef {{ name: string, totals?: Record<string, Typed> }} Entry */
/** @typedef {{ players: Entry[] }} Sheet */
/** @typedef {{ sheet: Sheet, turn: Record<string, any> }} Work */
/** @typedef {Work & { id: string, at: number }} Kept `at` is when it was last changed */

/**
 * @typedef {object} Column a player's score
 * @property {string} name
 * @property {number} total
 * @property {Record<string, number>} parts
 * @property {Record<string, { text: string, points: number | null }[]>} reasons
 * @property {string[]} [warnings] what looks mistyped in this player's cards
 * @property {Record<string, number>} [worked_out] the parts, were no total typed in
 */

/**
 * @template [P={}] what the game adds to a column
 * @typedef {object} Result
 * @property {(Column & P)[]} players
 * @property {number[]} winners
 * @property {string | null} verdict
 * @property {string | null} tie_break
 * @property {string[]} missing what must be entered before anyone has won
 * @property {string[]} warnings
 * @property {string} [stand_in] a notice, while any figure is ours and not a real card's
 * @property {{ players: unknown[] }} position the table, as `tomarigi.from_position` reads it
 */

/**
 * A sheet being filled in.
 * @template [S=any] the game's sheet
 * @template [C=any] its catalogue
 * @template [P=any] what it adds to a column
 * @typedef {object} Desk
 * @property {S} sheet changed in place
 * @property {Record<string, any>} turn what goes with the sheet: the answers in the hint's form,
 *   and where it was `kept`
 * @property {() => void} save
 * @property {C} catalogue
 * @property {number} seat whose cards are open
 * @property {Result<P> | null} result null until the sheet has a score
 * @property {(seat: number) => string} name
 * @property {() => void} edited saves and scores the sheet, without disturbing anyone's typing
 * @property {() => void} rebuilt the same, and draws the page anew
 * @property {() => void} draw
 * @property {<E extends Element>(element: E, update: (element: E) => unknown) => E} live updates
 *   an element now, and with each result
 */

/**
 * What a game's entry loads as its `scorer`.
 * @typedef {object} Scorer
 * @property {string} [scope] the class under which the table's pictures are styled
 * @property {(catalogue: any, last?: any) => object} newSheet all but the players
 * @property {(sheet: any, catalogue: any) => Sheet} [inPlay] the sheet, less whatever was entered
 *   under other options
 * @property {() => Entry} newPlayer
 * @property {(desk: Desk) => Child} sections the page below its heading
 * @property {(desk: Desk, playWith: (options: object) => void) => Child} [tools] its own buttons
 *   below the sheet; `playWith` opens the start page with these options set
 * @property {import("../coach/real-table/form.js").Questions} questions asked before a hint
 * @property {() => string} opened a remark on a sheet that came from a file
 */

export {};
