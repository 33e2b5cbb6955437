// The parts of a Hens view and catalogue that the table draws. docs/views.md has them all.

/** @import { Child } from "../../shared/dom.js" */
/** @import { Context as AnyContext, Score, TieBreak } from "../../shared/types.js" */

/** @typedef {{ id: string, colour: string, value: number, eggs: number, medals: number }} Card */
/** @typedef {{ cell: string, row: number, column: number }} Cell */
/** @typedef {{ move: string, change: number, parts: Record<string, number> }} Preview */

/**
 * @typedef {object} Group
 * @property {string} colour
 * @property {string[]} cells
 * @property {number} size
 * @property {number} eggs
 * @property {boolean} largest
 */

/**
 * @typedef {object} Player
 * @property {(Cell & { card: Card | null })[]} yard
 * @property {Cell[]} open
 * @property {Group[]} groups
 * @property {string | null} rooster
 * @property {Card[] | null} hand
 * @property {number} hand_size
 * @property {Card[]} discard
 * @property {number} medals
 * @property {{ top: number, bottom: number }} goal_counts
 * @property {Score} score
 */

/**
 * @typedef {object} View
 * @property {"draw" | "place" | "discard" | "rooster" | "over"} phase
 * @property {number | null} seat
 * @property {number} round
 * @property {number[]} waiting
 * @property {number[]} winners
 * @property {TieBreak<"largest_group" | "second_group" | "medals"> | null} tie_break
 * @property {number} goal
 * @property {number} deck_size
 * @property {Player[]} players
 * @property {Card[] | null} neighbour the house solo's pile
 * @property {(Cell & Preview & { card: string, coop: boolean })[]} placements
 * @property {(Cell & Preview & { cells: string[] })[]} roosters
 */

/** @typedef {{ text: string, needs: number | null }} Half */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string>} parts
 * @property {Record<string, { colour: string, name: string }>} breeds
 * @property {Record<string, { name: string, top: Half, bottom: Half }>} goals
 * @property {Record<string, Card & { copies: number }>} cards
 * @property {number} hand_size
 * @property {number} rounds
 * @property {number} rooster_round
 * @property {string} stand_in
 * @property {{ name: string, text: string }} solo
 */

/** @typedef {import("../../history/results.js").Result<{ goal: number }>} Result */
/** @typedef {AnyContext<View, Catalogue>} Context */

/**
 * What the player has picked up but not yet played.
 * @typedef {object} Choice
 * @property {{ key: string, card: Card }} [held] a card of the hand
 * @property {boolean} [faceDown]
 * @property {{ move: string, card: Card }} [lifted] the top card of someone else's pile
 * @property {string} [rooster] a cell
 */

/**
 * What each part of the table is drawn from.
 * @typedef {object} Scene
 * @property {Context} context
 * @property {View} view
 * @property {Catalogue} catalogue
 * @property {number} seat whose yard is in the middle
 * @property {View["phase"] | null} step what this seat is deciding, if anything
 * @property {Choice} choice
 * @property {(choice: Choice, byKeyboard?: boolean) => void} choose
 * @property {(preview?: Preview) => void} preview shows a move's effect on the score
 * @property {(title: string, content: (scene: Scene) => Child) => void} open a sheet that follows the game
 */

export {};
