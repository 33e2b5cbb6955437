// A player's name where room is short.

import { h } from "./dom.js";

/**
 * The middle is cut before a final number is, so "Easy bot 1" and "Easy bot 2" stay apart.
 * @param {string} name
 * @param {string} [extra] a class
 */
export function nameTag(name, extra) {
  const number = name.match(/ ?\d$/)?.[0];
  return h(
    "span",
    { class: [extra, "name-tag"] },
    h("span", {}, number ? name.slice(0, -number.length) : name),
    number && h("span", {}, number),
  );
}
