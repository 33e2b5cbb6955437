// The eggs and medals that this owner has read off each real card, and the deck that they make.

import { recall, remember } from "../../../shared/storage.js";

/** @import { Catalogue } from "../types.js" */

/** @typedef {{ eggs: number, medals: number }} Figures */
/** @typedef {Figures & { second?: Figures }} Printed `second` is a copy that differs */
/** @typedef {{ colour?: string, value?: number }} Kind */
/** @typedef {Figures & { colour: string, value: number, copies: number }} Row */

const KEY = "hens.printed";
const LEFT_OUT = "hens.leftOut";

/** @returns {Record<string, Printed>} */
const all = () => recall(KEY, {});

/** @param {Kind} hen */
const nameOf = ({ colour, value }) => `${colour} ${value}`;

/** @type {(one: Figures | undefined, other: Figures) => boolean} */
const alike = (one, other) => one?.eggs === other.eggs && one.medals === other.medals;

/**
 * @param {Kind} hen
 * @returns {Printed | undefined}
 */
export function printedOn(hen) {
  return all()[nameOf(hen)];
}

/**
 * @param {Kind} hen
 * @param {Printed | undefined} printed
 */
export function setPrinted(hen, printed) {
  remember(KEY, { ...all(), [nameOf(hen)]: printed });
}

/** @param {Kind & Figures} hen */
export function learn(hen) {
  const known = printedOn(hen);
  if (!alike(known?.second, hen)) setPrinted(hen, { ...known, eggs: hen.eggs, medals: hen.medals });
}

/**
 * For figures that were entered under the wrong colour or value.
 * @param {Kind & Figures} hen
 */
export function unlearn(hen) {
  const known = printedOn(hen);
  if (alike(known, hen) && !known?.second) setPrinted(hen, undefined);
}

/** @returns {string[]} the breeds that the owner plays without */
export function leftOut() {
  return recall(LEFT_OUT, []);
}

/** @param {string} breed */
export function toggleBreed(breed) {
  const out = leftOut();
  remember(LEFT_OUT, out.includes(breed) ? out.filter((one) => one !== breed) : [...out, breed]);
}

/**
 * How many of the different cards in play have been read, out of how many.
 * @param {Catalogue} catalogue
 */
export function progress({ cards }) {
  const kinds = Object.values(cards).filter(({ colour }) => !leftOut().includes(colour));
  return { n: kinds.filter(printedOn).length, of: kinds.length };
}

/**
 * The value of the option `deck`. A card that has not been read keeps our stand-in figures.
 * @param {Catalogue} catalogue
 * @returns {Row[]}
 */
export function deckRows({ cards }) {
  return Object.values(cards)
    .filter(({ colour }) => !leftOut().includes(colour))
    .flatMap((card) => {
      const { colour, value, copies } = card;
      const { eggs, medals, second } = printedOn(card) ?? /** @type {Printed} */ (card);
      const row = { colour, value, copies, eggs, medals };
      if (!second || alike(second, row)) return [row];
      return [row, { ...row, ...second }].map((one) => ({ ...one, copies: 1 }));
    });
}
