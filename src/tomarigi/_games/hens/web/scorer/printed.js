// The eggs and medals that this owner has read off each real card before.

import { recall, remember } from "../../../shared/storage.js";

/** @import { Hen } from "./types.js" */
/** @typedef {Record<string, Pick<Hen, "eggs" | "medals">>} Printed by colour and value */

const KEY = "hens.printed";

/** @returns {Printed} */
const all = () => recall(KEY, {});

/** @param {Partial<Hen>} hen */
const nameOf = ({ colour, value }) => `${colour} ${value}`;

/**
 * @param {Partial<Hen>} hen
 * @returns {Printed[string] | undefined}
 */
export function printedOn(hen) {
  return all()[nameOf(hen)];
}

/** @param {Hen} hen */
export function learn(hen) {
  remember(KEY, { ...all(), [nameOf(hen)]: { eggs: hen.eggs, medals: hen.medals } });
}

/**
 * For figures that were entered under the wrong colour or value.
 * @param {Hen} hen
 */
export function unlearn(hen) {
  const { [nameOf(hen)]: known, ...others } = all();
  if (known?.eggs === hen.eggs && known.medals === hen.medals) remember(KEY, others);
}
