// Icons, alone and inside card text.

import { h, svg } from "../../shared/dom.js";
import { SHAPES } from "./icon-shapes.js";

const MARK = /\[(\w+)\]/g;
/** A mark with the count and the punctuation that must stay on its line. */
const PHRASE = /((?:\d+ )?\[\w+\][.,。、]?)/;

/** @type {Map<string, SVGElement>} */
const drawn = new Map();

/**
 * Icons are hidden from screen readers: what holds one says it in words.
 * @param {string} name
 */
export function icon(name) {
  let first = drawn.get(name);
  if (!first) {
    const paths = (SHAPES[name] ?? []).map((shape) => svg("path", shape));
    first = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, paths);
    drawn.set(name, first);
  }
  return first.cloneNode(true);
}

/**
 * @param {string} name
 * @param {number} count
 */
export function icons(name, count) {
  return Array.from({ length: count }, () => icon(name));
}

/**
 * An icon with a number beside it.
 * @param {string} name
 * @param {number} count
 */
export function tally(name, count) {
  return h("span", { class: ["tally", count === 0 && "zero"] }, icon(name), count);
}

/**
 * Card text with each mark, such as [seed], drawn as its icon.
 * @param {string} text
 */
export function withIcons(text) {
  return text.split(PHRASE).map((phrase, index) => {
    if (index % 2 === 0) return phrase;
    const [before, name, after] = phrase.split(MARK);
    return h("span", { class: "unbroken" }, before, icon(name), after);
  });
}

/**
 * The marks of a text, once each.
 * @param {string} text
 */
export function marksOf(text) {
  return [...new Set([...text.matchAll(MARK)].map((match) => match[1]))];
}
