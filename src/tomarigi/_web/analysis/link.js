// A study lives in its link, after the `#`, so nothing is stored and a reload loses no edit.

import { Refusal } from "../shell/api.js";
import { t } from "./words.js";

/** @import { Position, Study } from "./types.js" */

/** @param {Study} study */
export function pageOf(study) {
  const bytes = new TextEncoder().encode(JSON.stringify(study));
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `analyse/${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {Position} position */
export function analyse(position) {
  location.hash = `#/${pageOf({ position, line: [] })}`;
}

/**
 * @param {string} code
 * @returns {Study}
 */
export function studyIn(code) {
  try {
    const text = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const { position, line } = JSON.parse(new TextDecoder().decode(bytes));
    const whole = position.players.every((/** @type {unknown} */ one) => one instanceof Object);
    if (whole && position.players.length && Array.isArray(line)) return { position, line };
  } catch {
    // Refused below.
  }
  throw new Refusal(400, t("badLink"));
}
