// Loads what a game teaches, and remembers how far this browser has come.

import { recall, remember } from "../shared/storage.js";

/** @import { Course } from "./types.js" */
/** @typedef {{ on: boolean, seen: string[] }} Progress */

/**
 * @param {string} game
 * @returns {Promise<Course>}
 */
export function loadCourse(game) {
  return import(`../${game}/teach/index.js`);
}

/**
 * @param {string} game
 * @returns {Progress}
 */
export function progress(game) {
  return { on: true, seen: [], ...recall(`${game}.tips`, {}) };
}

/**
 * @param {string} game
 * @param {Partial<Progress>} change
 */
export function setProgress(game, change) {
  remember(`${game}.tips`, { ...progress(game), ...change });
}
