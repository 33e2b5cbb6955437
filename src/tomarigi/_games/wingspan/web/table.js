// The table: its board, options and keys.

import { language } from "../../shared/i18n.js";
import { automaWords } from "./automa-words.js";
import { automaOptions } from "./automa.js";
import { bansControl } from "./bans.js";
import { editionOption, hasGoalBoard, setOptions, setsOf, usesAny } from "./sets.js";
import { t } from "./words.js";

/** @import { Option, Shortcut } from "../../shared/types.js" */
/** @import { Catalogue } from "./types.js" */

export { mount } from "./board.js";
export { undoes } from "./draft.js";
export { tieBreak } from "./score.js";

/** @returns {Shortcut[]} */
export function shortcuts() {
  return [
    { key: "h", name: t("hand"), zone: ".hand .bird, .draft .bird" },
    { key: "m", name: t("ownMat"), zone: ".layout .mat button" },
    { key: "f", name: t("feeder"), zone: ".feeder button" },
    { key: "t", name: t("tray"), zone: ".tray button" },
    { key: "g", name: t("goals"), zone: ".goals button" },
    { key: "r", name: t("rivals"), zone: ".rivals button" },
    { key: "s", name: t("ownStock"), zone: ".stock button, .bonus-slips, .draft.second button" },
    { key: "i", name: t("readCard") },
  ];
}

/** @param {Catalogue} catalogue */
export function solo(catalogue) {
  const usual = tableOptions(catalogue).filter(({ name }) => name !== "open_hands");
  return {
    name: automaWords("solo"),
    text: automaWords("soloText"),
    options: [...setOptions(), ...automaOptions(), ...usual],
  };
}

/**
 * @param {Catalogue} catalogue
 * @returns {Option[]}
 */
export function options(catalogue) {
  return [...setOptions(), ...tableOptions(catalogue)];
}

/**
 * @param {Catalogue} catalogue
 * @returns {Option[]}
 */
function tableOptions(catalogue) {
  const sides = /** @type {const} */ (["green", "blue"]);
  /** @type {Option[]} */
  const usual = [
    {
      name: "goal_side",
      label: t("goalSide"),
      hint: t("goalSideHint"),
      choices: sides.map((value) => ({ value, label: t(value) })),
      offered: hasGoalBoard,
    },
    { name: "open_hands", label: t("openHands"), hint: t("openHandsHint"), on: true },
    {
      name: "swift_start",
      label: t("swiftStart"),
      hint: t("swiftStartHint"),
      on: true,
      offered: (laying) => usesAny(laying, "base"),
    },
    {
      name: "banned",
      label: t("banned"),
      hint: t("bannedHint"),
      control: (value, set, laying) => bansControl(catalogue, setsOf(laying), value, set),
    },
  ];
  // Whoever reads the birds' Japanese names expects the cards to go by them.
  return language() === "ja" ? [editionOption(), ...usual] : [...usual, editionOption()];
}
