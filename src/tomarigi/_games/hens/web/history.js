// How a house solo compares with earlier ones on the same goal card.

import { h } from "../../shared/dom.js";
import { words } from "../../shared/i18n.js";

/** @import { Option } from "../../shared/types.js" */
/** @import { Catalogue, Result } from "./types.js" */

const t = words({
  bests: {
    en: "House solo: best by goal card",
    ja: "ハウスルールのソロ：目標カード別の自己ベスト",
  },
  bestOf: { en: "{name} (best {n})", ja: "{name}（自己ベスト{n}点）" },
  firstScore: {
    en: "Your first score with this goal card.",
    ja: "この目標カードでは初めての記録です。",
  },
  newBest: {
    en: "A new best for this goal card! It was {n}.",
    ja: "この目標カードの自己ベストを更新しました！これまでは{n}点でした。",
  },
  bestStands: {
    en: "Your best with this goal card is {n}.",
    ja: "この目標カードの自己ベストは{n}点です。",
  },
});

/** @param {Result[]} results */
function bestByGoal(results) {
  /** @type {Map<unknown, number>} */
  const best = new Map();
  for (const { seats, goal, totals, notes } of results) {
    if (seats.length === 1 && !notes.includes("real_table"))
      best.set(goal, Math.max(totals[0], best.get(goal) ?? -Infinity));
  }
  return best;
}

/**
 * The start page's choice of goal card, with the score to beat beside each.
 * @param {Option} option
 * @param {Result[]} results
 * @returns {Option}
 */
export function withBests(option, results) {
  if (option.name !== "goal" || !("choices" in option)) return option;
  const best = bestByGoal(results);
  const choices = option.choices.map((choice) => {
    const n = best.get(choice.value);
    return n === undefined ? choice : { ...choice, label: t("bestOf", { name: choice.label, n }) };
  });
  return { ...option, choices };
}

/**
 * @param {Result} result
 * @param {Result[]} earlier
 */
export function remark({ seats, goal, totals }, earlier) {
  if (seats.length > 1) return "";
  const n = bestByGoal(earlier).get(goal);
  if (n === undefined) return t("firstScore");
  return t(totals[0] > n ? "newBest" : "bestStands", { n });
}

/**
 * @param {Result} result
 * @param {Catalogue} catalogue
 */
export function subject({ goal }, { goals }) {
  return goals[goal]?.name;
}

/**
 * @param {Result[]} results
 * @param {Catalogue} catalogue
 */
export function soloPanel(results, { goals }) {
  const best = bestByGoal(results);
  const cards = Object.entries(goals).map(([number, { name }]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, best.get(Number(number)) ?? "–")),
  );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, t("bests")),
    h("dl", { class: "history-bests" }, cards),
  );
}
