// Who can take a seat, and what the seats are called.

import { say } from "../shared/i18n.js";
import { t } from "./words.js";

/** @import { Phrase } from "../shared/i18n.js" */
/** @import { Seat } from "../shared/types.js" */

/** @type {Record<string, Phrase>} */
export const BOT_LEVELS = {
  random: { en: "Random", ja: "ランダム" },
  easy: { en: "Easy", ja: "やさしい" },
  medium: { en: "Medium", ja: "ふつう" },
};

/** @param {string} level */
export function levelName(level) {
  return Object.hasOwn(BOT_LEVELS, level) ? say(BOT_LEVELS[level]) : level;
}

/**
 * @param {string} name as typed, which may be nothing
 * @param {number} seat
 */
export function seatName(name, seat) {
  return name || t("player", { n: seat + 1 });
}

/** @param {Seat[]} seats */
export function namesOf(seats) {
  return seats.map(({ name }, seat) => seatName(name, seat));
}
