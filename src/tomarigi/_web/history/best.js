// How a house solo compares with earlier ones on the same goal card.

import { bestByGoal, results, scoreOf } from "./results.js";
import { t } from "./words.js";

/** @import { Option } from "../shared/types.js" */

/**
 * The start page's choice of goal card, with the score to beat beside each.
 * @param {Option} option
 * @returns {Option}
 */
export function withBests(option) {
  if (option.name !== "goal" || !("choices" in option)) return option;
  const best = bestByGoal();
  const choices = option.choices.map((choice) => {
    const n = best.get(choice.value);
    return n === undefined ? choice : { ...choice, label: t("bestOf", { name: choice.label, n }) };
  });
  return { ...option, choices };
}

/** @param {string} id a finished table's */
export function bestLine(id) {
  const all = results();
  const result = all.find((each) => each.id === id);
  if (!result?.goal || result.seats.length > 1) return "";
  const n = bestByGoal(all.slice(all.indexOf(result) + 1)).get(result.goal);
  if (n === undefined) return t("firstScore");
  return t(scoreOf(result) > n ? "newBest" : "bestStands", { n });
}
