// Who can take a seat, and what the seats are called.

import { say } from "../shared/i18n.js";
import { gameOf } from "./games.js";
import { t } from "./words.js";

/** @import { Phrase } from "../shared/i18n.js" */
/** @import { Table, View } from "../shared/types.js" */

export const NAME_LENGTH = 24;

/** @type {Record<string, Phrase>} */
const BOT_LEVELS = {
  random: { en: "Random", ja: "ランダム" },
  easy: { en: "Easy", ja: "やさしい" },
  medium: { en: "Medium", ja: "ふつう" },
  skilled: { en: "Skilled", ja: "ややつよい" },
  hard: { en: "Hard", ja: "つよい" },
  expert: { en: "Expert", ja: "達人" },
};

/** @param {string} name as a table shows it, where a seat with none is called by its number */
export function isNameless(name) {
  return /^(Player |プレイヤー)\d$/.test(name);
}

/** @param {string} level */
export function levelName(level) {
  return Object.hasOwn(BOT_LEVELS, level) ? say(BOT_LEVELS[level]) : level;
}

/**
 * A sentence for each bot that another has played for. The seat's name says so too.
 * @param {Pick<Table, "seats">} table
 */
export function standInNews({ seats }) {
  const news = seats.flatMap(({ name, bot, stand_in: standIn }) => {
    if (!standIn) return [];
    const level = levelName(standIn);
    return bot ? t("stoodIn", { bot: levelName(bot), level }) : t("mindedBy", { name, level });
  });
  return [...new Set(news)];
}

/**
 * By side: the seats, and then the game's own rival if it plays. A minded seat's name says so.
 * @param {Pick<Table, "game" | "seats" | "over"> & Partial<Table>} table
 */
export function namesOf({ game, seats, over, view }) {
  const names = seats.map(({ name, away }) => (away && !over ? t("minded", { name }) : name));
  return view && gameOf(game).rival?.of(view) ? [...names, rivalName(game)] : names;
}

/**
 * What the side that follows the seats is called.
 * @param {string} game
 */
export function rivalName(game) {
  const { rival } = gameOf(game);
  return rival ? say(rival.name) : "";
}

/**
 * Whether one of these seats owes a decision that no bot will make for it.
 * @param {Pick<Table, "waiting" | "seats">} table
 * @param {number[]} held
 */
export function isDue({ waiting, seats }, held) {
  return waiting.some((seat) => held.includes(seat) && !seats[seat].away);
}

/**
 * Everyone who has a score, in the order of `namesOf`.
 * @param {View} view
 */
export function sidesOf(view) {
  const rival = gameOf(view.game).rival?.of(view);
  return rival ? [...view.players, rival] : view.players;
}
