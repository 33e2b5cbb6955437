// What has happened, as the server tells it.

/**
 * @typedef {object} LogEntry
 * @property {number | null} seat who did it
 * @property {string} text
 * @property {number} round 0 for the opening draft
 * @property {number | null} turn of the active side in its round, where it has several
 * @property {number | null} active whose turn it was
 */
/** @typedef {{ seat: number | null, wordings: string[] }} News the fullest wording first */
/**
 * @typedef {object} RoundEnd
 * @property {number} round
 * @property {string} subject
 * @property {string[]} columns
 * @property {{ seat: number, cells: string[] }[]} rows
 * @property {string[]} notes
 */

export {};
