// The search box, and the server's search behind it.

import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { reasonFor, request } from "../../../shell/api.js";
import { notify } from "../../../shell/notice.js";

/**
 * @typedef {object} Worth
 * @property {number} change
 * @property {number[]} interval
 * @property {number} rank
 * @property {number[]} ranks the first and last that it cannot be told apart from
 * @property {boolean} [like_the_last]
 * @property {string} text
 * @property {string} method
 * @property {string} [comparison]
 */
/**
 * @typedef {object} Study
 * @property {string[]} sets
 * @property {number} players
 * @property {number} round
 * @property {"points" | "win_chance"} unit
 * @property {Record<string, string>} names of its sets, players and round
 * @property {string} method
 */
/** @typedef {{ kind: "bird" | "bonus" | "goal", id: string, worth?: Worth | null }} Hit */
/** @typedef {{ cards: Hit[], near: boolean, study?: Study, studies?: Study[] }} Found */

const PAUSE_MS = 120;
const LONGEST_QUERY = 100;

/**
 * Searches once typing pauses, and shows only the answer to the latest question.
 * @param {(found: Found) => void} show
 * @param {(reason: string) => void} failed
 * @returns {(terms: URLSearchParams) => Promise<Found | null>} null if overtaken or failed
 */
export function searcher(show, failed = notify) {
  let latest = 0;
  return async (terms) => {
    const mine = ++latest;
    if (mine > 1) await new Promise((done) => setTimeout(done, PAUSE_MS));
    if (mine !== latest) return null;
    try {
      /** @type {Found} */
      const found = await request(`cards?${terms}`);
      if (mine !== latest) return null;
      show(found);
      return found;
    } catch (error) {
      failed(reasonFor(error));
      return null;
    }
  };
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} typed
 */
export function searchBox(label, value, typed) {
  const input = h("input", {
    type: "search",
    key: "search",
    value,
    maxlength: LONGEST_QUERY,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: () => typed(input.value),
  });
  return { input, box: h("div", { class: "search-box", role: "search" }, glyph("search"), input) };
}
