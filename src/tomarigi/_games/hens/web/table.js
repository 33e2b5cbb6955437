// The table: its board, options and keys.

import { listOf } from "../../shared/i18n.js";
import { deckButton } from "./deck/preview.js";
import { withBests } from "./history.js";
import { t } from "./words.js";

/** @import { Option, Shortcut } from "../../shared/types.js" */
/** @import { Catalogue, Result, View } from "./types.js" */

export { mount } from "./board.js";
export { remark } from "./history.js";

/** @returns {Shortcut[]} */
export function shortcuts() {
  return [
    { key: "h", name: t("hand"), zone: ".hens-hand button" },
    { key: "m", name: t("ownYard"), zone: ".hens > .hens-yard :is(button, .hens-placed)" },
    { key: "d", name: t("piles"), zone: ".hens-deck button, .hens-pile" },
    { key: "g", name: t("goalCard"), zone: ".hens-goal" },
    { key: "r", name: t("rivalYards"), zone: ".hens-rival-yard" },
    { key: "s", name: t("ownScore"), zone: ".hens-own-total" },
  ];
}

/**
 * @param {Catalogue} catalogue
 * @returns {Option[]}
 */
export function options(catalogue) {
  const { goals } = catalogue;
  const choices = Object.entries(goals).map(([number, { name, top, bottom }]) => ({
    value: Number(number),
    label: name,
    hint: `${top.text} / ${bottom.text}`,
  }));
  const dealt = { value: null, label: t("randomGoal") };
  const beside = (/** @type {(rows: unknown) => void} */ set) => deckButton(catalogue, set);
  return [
    { name: "goal", label: t("goalCard"), choices: [dealt, ...choices] },
    { name: "deck", label: t("ownDeck"), hint: t("ownDeckHint"), file: deckSummary, beside },
  ];
}

/** @param {{ colour: string, copies: number }[]} rows */
function deckSummary(rows) {
  const cards = rows.reduce((sum, { copies }) => sum + copies, 0);
  return t("deckInUse", { cards, n: new Set(rows.map(({ colour }) => colour)).size });
}

/**
 * @param {Catalogue} catalogue
 * @param {Result[]} results
 */
export function solo(catalogue, results) {
  return { ...catalogue.solo, options: options(catalogue).map((one) => withBests(one, results)) };
}

/**
 * @param {View} view
 * @param {string[]} names
 */
export function tieBreak({ tie_break: tie }, names) {
  if (!tie?.measure) return t("tieUnbroken");
  const figures = tie.sides.map(({ side, figure }) =>
    t("figure", { name: names[side], n: figure }),
  );
  return t(`tie_${tie.measure}`, { figures: listOf(figures) });
}
