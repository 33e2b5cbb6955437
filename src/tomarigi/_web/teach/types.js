// What a game teaches. Its entry's `course` loads a module with the members of Course.
//
// In any phrase, `[egg]` draws an icon and `[these words](id)` links to the glossary.

/** @import { Child } from "../shared/dom.js" */
/** @import { Phrase, Blanks } from "../shared/i18n.js" */

/**
 * @typedef {object} Course
 * @property {Glossary} glossary
 * @property {Chapter[]} chapters
 * @property {Record<string, Lesson>} lessons the most pressing first
 */

/**
 * @typedef {object} Glossary
 * @property {string} scope the class under which the game's pictures are styled
 * @property {(name: string) => Node} icon
 * @property {Record<string, { name: Phrase, text: Phrase, icons: string[] }>} terms
 */

/**
 * @template [C=any] the game's catalogue
 * @typedef {object} Chapter
 * @property {Phrase} title
 * @property {Phrase[]} rules a paragraph each
 * @property {(catalogue: C) => Child} [picture]
 * @property {Phrase} [house] our own ruling
 * @property {(catalogue: C) => string} [notice]
 */

/**
 * A tip. It is due while `when` holds and something on screen matches `at`.
 * @template [V=any]
 * @template [C=any]
 * @typedef {object} Lesson
 * @property {string} at a selector for what it points at
 * @property {Phrase} text
 * @property {boolean} [advanced] news even to someone who knows the game, and skipped its tips
 * @property {(moment: Moment<V, C>) => unknown} [when]
 * @property {(moment: Moment<V, C>) => Blanks} [blanks]
 */

/**
 * @template [V=any]
 * @template [C=any]
 * @typedef {object} Moment
 * @property {V} view
 * @property {C} catalogue
 * @property {number} seat
 * @property {(start: string) => boolean} offers whether a legal move begins with these words
 * @property {(selector: string) => boolean} shows for what is picked up but not yet played
 */

export {};
