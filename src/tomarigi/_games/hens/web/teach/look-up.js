// Which of the glossary's terms belong to a thing on the table.

import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { openTerms, termButtons } from "../../../teach/terms.js";
import { t } from "../../../teach/words.js";
import { spoken } from "../card.js";
import { glossary } from "./glossary.js";

const IN_A_SCORE = ["largest", "egg", "rooster", "medal", "coop"];
const IN_A_GOAL = ["goal", "group", "lone", "line", "breed", "coop"];

export function scoreTermButtons() {
  return termButtons(glossary, IN_A_SCORE);
}

/** Lies over the whole goal card. */
export function explainGoalButton() {
  const onclick = () => openTerms(glossary, IN_A_GOAL);
  const props = { class: "hens-explain", key: "goal terms", onclick };
  return h("button", props, glyph("help"), spoken(t("glossary")));
}
