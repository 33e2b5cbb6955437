// Which sets and modes the real game had. A change hides entries, and never deletes them.

import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { segments } from "../../../shared/segments.js";
import { notify } from "../../../shell/notice.js";
import { HABITATS } from "../pieces.js";
import { t } from "./words.js";

/** @import { Box, Desk, Player, Sheet } from "./types.js" */

const SETS = /** @type {const} */ (["base", "european", "oceania", "asia"]);
const LEVELS = /** @type {const} */ (["eaglet", "eagle", "eagle_eyed"]);
const FEWEST_IN_FLOCK = 6;

/**
 * What was chosen, as far as this many players can play it.
 * @param {Sheet} sheet
 */
export function optionsOf({ sets: chosen = ["base"], duet, automa, goal_side: side, players }) {
  const flock = players.length >= FEWEST_IN_FLOCK;
  const alone = `${chosen}` === "asia" && players.length <= 2;
  const needed = flock ? ["base", "asia"] : alone ? [] : ["base"];
  /** @type {string[]} */
  const sets = SETS.filter((id) => chosen.includes(id) || needed.includes(id));
  const onMap = alone || Boolean(duet && sets.includes("asia") && players.length <= 2);
  return {
    sets,
    flock,
    duet: onMap,
    automa: players.length === 2 ? automa : undefined,
    goal_side: flock || onMap ? "green" : side,
  };
}

/**
 * The set that a card is mixed in with.
 * @param {{ set: string }} card
 */
export const setOf = ({ set }) => (set === "swift_start" ? "base" : set);

/**
 * @param {Sheet} sheet
 * @param {Box} catalogue
 */
export function goalsInPlay(sheet, { goals }) {
  const { sets, duet } = optionsOf(sheet);
  // Asia's only goals are the Duet map's.
  return Object.keys(goals).filter((id) =>
    goals[id].set === "asia" ? duet : !duet && sets.includes(goals[id].set),
  );
}

/**
 * @param {Player} player
 * @param {Box} catalogue
 */
export function copiers(player, { birds }) {
  return HABITATS.flatMap((row) => player[row]).filter(({ bird }) => birds[bird].copies_bonus);
}

/**
 * @param {Sheet} sheet
 * @param {Box} catalogue
 */
export function inPlay(sheet, catalogue) {
  const { sets, duet, automa, goal_side } = optionsOf(sheet);
  const options = { sets, duet, automa, goal_side };
  const nectar = options.sets.includes("oceania");
  const goals = goalsInPlay(sheet, catalogue);
  const players = sheet.players.map((player, seat) => {
    const { name, goal_counts, totals, face_up, face_down, eggs, tokens } = player;
    const { forest, grassland, wetland, bonus, bonus_copies: copies, food } = player;
    const hoards = nectar || options.sets.includes("asia");
    return {
      name,
      goal_counts,
      totals: {
        ...totals,
        nectar: nectar ? totals?.nectar : undefined,
        duet: options.duet ? totals?.duet : undefined,
      },
      ...(nectar && { spent_nectar: player.spent_nectar }),
      ...(options.duet && { duet: player.duet }),
      ...(options.automa && seat > 0
        ? { face_up, face_down, eggs, ...(hoards && { tokens }) }
        : {
            ...{ forest, grassland, wetland, bonus, food },
            bonus_copies: copies?.slice(0, copiers(player, catalogue).length),
          }),
    };
  });
  return {
    ...options,
    edition: sheet.edition,
    goals: sheet.goals.map((goal) => (goal && goals.includes(goal) ? goal : null)),
    players,
  };
}

/**
 * A card that is entered brings its set into play.
 * @param {Sheet} sheet
 * @param {{ set: string }} card
 */
export function admit(sheet, card) {
  const { sets, duet } = optionsOf(sheet);
  if (!sets.includes(setOf(card))) Object.assign(sheet, { sets: [...sets, setOf(card)], duet });
}

/**
 * Why this set cannot be put away, if so.
 * @param {Desk} desk
 * @param {string} set
 */
function whyItStays({ sheet, catalogue }, set) {
  const { sets, flock } = optionsOf(sheet);
  const rest = sets.filter((id) => id !== set);
  if (flock && (set === "base" || set === "asia")) return t("flockNeeds");
  if (set === "base" && (`${rest}` !== "asia" || sheet.players.length > 2)) return t("alone");
  const cards = sheet.players.flatMap((player) => [
    ...HABITATS.flatMap((row) => player[row].map(({ bird }) => catalogue.birds[bird])),
    ...(player.face_up ?? []).map((bird) => catalogue.birds[bird]),
    ...player.bonus.flatMap(({ card }) => (card ? [catalogue.bonus[card]] : [])),
  ]);
  const used = cards.find((card) => setOf(card) === set);
  return used && t("inUse", { card: used.name });
}

/** @param {Desk} desk */
export function optionBar(desk) {
  const { sheet, catalogue } = desk;
  const { sets, duet, automa } = optionsOf(sheet);
  /** @type {(key: Parameters<typeof t>[0], on: boolean, toggle: () => unknown) => HTMLElement} */
  const chip = (key, on, toggle) => {
    const onclick = () => {
      notify("");
      toggle();
      desk.rebuilt();
    };
    const props = { class: "button", key: `with ${key}`, onclick };
    const title = catalogue.sets[key];
    return h("button", { ...props, title, "aria-pressed": on }, on && glyph("check"), t(key));
  };
  /** @param {string} set */
  const toggleSet = (set) => {
    if (!sets.includes(set)) return admit(sheet, { set });
    const why = whyItStays(desk, set);
    if (why) return notify(why);
    sheet.sets = sets.filter((id) => id !== set);
  };
  const toggleAutoma = () => {
    const second = sheet.players[1];
    sheet.automa = automa ? undefined : "eagle";
    if (second.name === (automa ? t("automa") : "")) second.name = automa ? "" : t("automa");
  };
  const levels = LEVELS.map((value) => ({ value: `${value}`, label: t(value) }));
  return h(
    "div",
    { class: "sheet-options", role: "group", "aria-label": t("options") },
    SETS.map((set) => chip(set, sets.includes(set), () => toggleSet(set))),
    sets.includes("asia") &&
      sheet.players.length <= 2 &&
      chip("duet", duet, () => (sets.includes("base") ? (sheet.duet = !duet) : notify(t("alone")))),
    sheet.players.length === 2 && chip("automa", Boolean(automa), toggleAutoma),
    automa &&
      segments("level", t("level"), levels, automa, (level) => {
        sheet.automa = level;
        desk.edited();
      }),
  );
}
