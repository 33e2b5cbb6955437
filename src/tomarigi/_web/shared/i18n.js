// The reader's language. Each folder keeps a words.js of whole sentences, both languages side by side:
//
//   export const t = words({
//     deck: { en: "Deck", ja: "山札" },
//     eggs: { en: "{n} {n|egg|eggs}", ja: "卵{n}個" },
//   });
//   t("eggs", { n: 2 });

import { recall, remember } from "./storage.js";

/** @typedef {"en" | "ja"} Language */
/** @typedef {Record<Language, string>} Phrase */
/** @typedef {Record<string, string | number>} Blanks */

/** @type {Set<() => void>} */
const listeners = new Set();
const offered = [recall("language", ""), ...navigator.languages].map((tag) => tag.slice(0, 2));
/** @type {Language} */
let current = offered.find((tag) => tag === "en" || tag === "ja") ?? "en";
document.documentElement.lang = current;

export function language() {
  return current;
}

/** @param {Language} chosen */
export function setLanguage(chosen) {
  current = chosen;
  document.documentElement.lang = chosen;
  remember("language", chosen);
  for (const listener of [...listeners]) listener();
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal] ends the listening
 */
export function onLanguage(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * A phrase in the reader's language. `{name}` is a blank, and `{name|one|many}` agrees with it.
 * @param {Phrase} phrase
 * @param {Blanks} [blanks]
 */
export function say(phrase, blanks = {}) {
  return phrase[current].replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return `${blanks[name]}`;
    return Math.abs(Number(blanks[name])) === 1 ? one : many;
  });
}

/**
 * The type check refuses an unknown key, and a phrase that lacks a language.
 * @template {string} Key
 * @param {Record<Key, Phrase>} phrases
 * @returns {(key: Key, blanks?: Blanks) => string}
 */
export function words(phrases) {
  return (key, blanks) => say(phrases[key], blanks);
}

/**
 * "A, B, and C", as the reader's language joins them.
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(current).format(items);
}
