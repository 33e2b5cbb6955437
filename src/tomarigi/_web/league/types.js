/**
 * @typedef {object} Fixture
 * @property {string | null} table
 * @property {boolean} yours
 * @property {boolean} over
 * @property {{ name: string, member: string | null, score: number | null, points: number | null, absent: boolean }[]} seats
 */
/**
 * @typedef {object} League
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {number} seats
 * @property {number} rounds
 * @property {number | null} clock
 * @property {boolean} same_deal
 * @property {boolean} open
 * @property {boolean} over
 * @property {string} organiser
 * @property {string | null} you the reader's id, if they are a member
 * @property {{ id: string, name: string, playing: boolean }[]} members the organiser first
 * @property {Fixture[][]} tables by round
 * @property {{ rank: number, name: string, you: boolean, points: number, played: number, wins: number, score: number }[]} standings
 */
/**
 * A button that sends a request under the league's path, and then draws the league again.
 * @typedef {(key: string, text: string, method: string, path: string, more?: { body?: unknown, sure?: string, look?: string }) => HTMLElement} Action
 */

export {};
