// The draft trainer's verdict on an opening choice.

import { chance, planOf, signed } from "../coach/lines.js";
import { t as coach } from "../coach/words.js";
import { h } from "../shared/dom.js";
import { t } from "./words.js";

/** @import { Line } from "../coach/types.js" */
/** @import { Child } from "../shared/dom.js" */

/** @typedef {Line & { rank: number, points: number }} Keep */
/** @typedef {{ alone: boolean, keeps: number, as_good: boolean, own: Keep, best: Keep[] }} Verdict */

/**
 * @param {Verdict} verdict
 * @param {Child} buttons
 */
export function verdictOn({ alone, keeps, as_good: asGood, own, best }, buttons) {
  /** @param {Keep} keep */
  const entry = (keep) =>
    h(
      "li",
      {},
      h(
        "div",
        { class: "coach-figure" },
        h("span", { class: [keep.rank === 1 && "coach-best"] }, t("place", { n: keep.rank })),
        h("b", {}, alone ? signed(keep.points) : chance(keep.win_chance)),
        h("small", {}, coach(alone ? "behind" : "winChance")),
      ),
      planOf(keep),
    );
  const gap = asGood ? t("asGood") : t("behind", { n: Math.abs(own.points).toFixed(1) });
  return [
    h("p", { class: "keep-rank", role: "status" }, t("rank", { rank: own.rank, all: keeps })),
    h("p", {}, own.rank === 1 ? t("isBest") : gap),
    h("div", { class: "keep-buttons" }, buttons),
    h("h3", {}, t("yourKeep")),
    h("ol", { class: "coach-choices" }, entry(own)),
    h("h3", {}, t("bestKeeps")),
    h("ol", { class: "coach-choices" }, best.map(entry)),
  ];
}
