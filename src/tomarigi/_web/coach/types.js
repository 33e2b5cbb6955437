// What the server's coach sends. docs/coach.md describes each key.

/** @typedef {"inaccuracy" | "mistake" | "blunder"} Grade */

/**
 * @typedef {object} Line a whole turn
 * @property {{ move: string, label: string, times: number }[]} plan
 * @property {string | null} until why it stops short of the turn's end
 * @property {string[]} reasons
 * @property {number} win_chance
 */

/**
 * @typedef {object} Hint
 * @property {boolean} alone
 * @property {string} [decision]
 * @property {string[]} [made_up]
 * @property {({ move: string, label: string, points: number } & Partial<Line>)[]} moves
 */

/**
 * @typedef {object} Cost
 * @property {number} loss
 * @property {number} points
 * @property {boolean} [decided]
 * @property {Grade | null} grade
 */

/**
 * @typedef {Cost & { number: number, turn: number, seat: number } & Moves} Decision
 * @typedef {{ move: string, label: string, best: string }} Moves
 * @typedef {{ played: Pick<Line, "plan" | "until">, better: Line }} Lines
 * @typedef {Decision & Lines & { grade: Grade, when: string, win_chance: number, theme_name?: string }} Moment
 * @typedef {{ turn: number, win_chances: number[], scores: number[] }} Point
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {Record<Grade, number>} grades
 * @property {{ total: number, deal: number, play: number }} luck
 */

/**
 * @typedef {object} Review
 * @property {string} game
 * @property {boolean} over
 * @property {boolean} alone
 * @property {number[]} accuracy
 * @property {number[]} scores
 * @property {Player[]} players
 * @property {Point[]} graph
 * @property {Decision[]} decisions
 */

export {};
