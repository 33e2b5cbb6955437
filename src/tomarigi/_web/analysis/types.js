// What the analysis board and a game's editor hand each other.

/** @import { Child } from "../shared/dom.js" */

/** @typedef {Record<string, any>} Part an object within a position */
/** @typedef {Part & { game: string, players: Part[] }} Position as in docs/formats.md */
/** @typedef {{ position: Position, line: string[][] }} Study a line has a step for each tap */
/** @typedef {{ id: string, name: string, also?: string, picture?: () => Child }} Choice */

/**
 * Each field changes a key of a part of the position, in place.
 * @typedef {object} Fields
 * @property {(label: string, part: Part, key: string | number, most: number, usual?: number) => HTMLElement} count
 * @property {(label: string, part: Part, key: string) => HTMLElement} flag
 * @property {(label: string, part: Part, key: string | number, from: [unknown, string][]) => HTMLElement} one
 * @property {(label: string, part: Part, key: string, from: Choice[], most: number,
 *   how?: { unknown?: boolean, copies?: boolean }) => HTMLElement} cards `unknown` lets them be only
 *   counted, and `copies` lets one be named twice. An empty list is left out.
 * @property {(title: string, from: Choice[], take: (id: string) => void) => void} pick
 * @property {(change: () => unknown) => void} change
 */

/**
 * What a game's entry loads as its `editor`.
 * @typedef {object} Editor
 * @property {string} [scope] the class under which the table's pictures are styled
 * @property {(draft: boolean) => Position} newPosition
 * @property {(position: Position) => Part} newPlayer
 * @property {(fields: Fields, position: Position, catalogue: any) => Child} table
 * @property {(fields: Fields, position: Position, seat: number, catalogue: any) => Child} player
 * @property {(position: Position) => void} [settle] drops what other edits have made meaningless
 * @property {(position: Position) => Record<string, unknown>} [optionsOf] for a like deal; only a
 *   game with an opening draft has it
 */

export {};
