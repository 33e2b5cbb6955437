// Hens, as the shell sees it.

import { listOf } from "../shared/i18n.js";
import { t } from "./words.js";

/** @import { Option, Shortcut } from "../shared/types.js" */
/** @import { Catalogue, View } from "./types.js" */

export { mount } from "./board.js";

export const stylesheet = new URL("./style.css", import.meta.url);

const TIE_BREAKS = /** @type {const} */ (["largest_group", "second_group", "medals"]);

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
export function options({ goals }) {
  const choices = Object.entries(goals).map(([number, { name, top, bottom }]) => ({
    value: Number(number),
    label: name,
    hint: `${top.text} / ${bottom.text}`,
  }));
  const dealt = { value: null, label: t("randomGoal") };
  return [
    { name: "goal", label: t("goalCard"), choices: [dealt, ...choices] },
    { name: "deck", label: t("ownDeck"), hint: t("ownDeckHint"), file: deckSummary },
  ];
}

/** @param {{ colour: string, copies: number }[]} rows */
function deckSummary(rows) {
  const cards = rows.reduce((sum, { copies }) => sum + copies, 0);
  return t("deckInUse", { cards, n: new Set(rows.map(({ colour }) => colour)).size });
}

/** @param {Catalogue} catalogue */
export function solo(catalogue) {
  return { ...catalogue.solo, options: options(catalogue) };
}

/**
 * Names the first measure on which the winners were ahead of everyone else with their total.
 * @param {View} view
 * @param {string[]} names
 */
export function tieBreak({ players, winners }, names) {
  const winner = players[winners[0]];
  let level = players.filter(({ score }) => score.total === winner.score.total);
  for (const measure of TIE_BREAKS) {
    const ahead = level.filter((other) => other.tie_breaks[measure] === winner.tie_breaks[measure]);
    if (ahead.length === winners.length && ahead.length < level.length) {
      const figures = level.map((player) =>
        t("figure", { name: names[players.indexOf(player)], n: player.tie_breaks[measure] }),
      );
      return t(`tie_${measure}`, { figures: listOf(figures) });
    }
    level = ahead;
  }
  return t("tieUnbroken");
}
