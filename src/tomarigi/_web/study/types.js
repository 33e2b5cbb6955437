// What the server knows of a player's play. docs/progress.md describes each key.

/** @import { Line } from "../coach/types.js" */

/**
 * @typedef {object} Example
 * @property {string} table
 * @property {number} seat
 * @property {number} number
 * @property {number} ended
 * @property {number} points
 * @property {string | null} grade
 * @property {string} when
 * @property {string} played
 * @property {string} better
 */

/**
 * @typedef {object} Leak
 * @property {string} name
 * @property {string} lesson
 * @property {number} points_per_game
 * @property {number} games
 * @property {Example[]} examples
 */

/**
 * @typedef {object} Categories
 * @property {number} games
 * @property {number} players
 * @property {string} level
 * @property {number | null} level_games
 * @property {Record<string, number>} own
 * @property {Record<string, number> | null} theirs
 */

/**
 * @typedef {object} Insights
 * @property {string} game
 * @property {number} reviewed
 * @property {number} waiting
 * @property {number} needed
 * @property {number} games
 * @property {number | null} accuracy
 * @property {Leak[]} leaks
 * @property {{ id: string, ended: number, accuracy: number }[]} history
 * @property {Categories | null} categories
 */

/** @typedef {{ due: number, puzzles: { id: string, due: number }[] }} Puzzles */

/**
 * @typedef {object} Marked
 * @property {boolean} solved
 * @property {{ move: string, label: string, points: number } | null} tried
 * @property {Line} answer
 * @property {string} played
 * @property {string} name
 * @property {string} lesson
 * @property {number} [due]
 */

export {};
