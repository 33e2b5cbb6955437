// The coach's place beside a board: a tab for each plan, and the chosen one's steps and reasons.

import { h, redraw } from "../shared/dom.js";
import { planOf } from "./lines.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Line } from "./types.js" */

/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string | false} figure
 * @property {Line} line
 * @property {"advised" | "played"} kind
 */

/**
 * @param {string} title
 * @param {Child} exit the control that leaves it
 */
export function coachPanel(title, exit) {
  const row = h("div", { class: "coach-tabs" });
  const detail = h("div", { class: "coach-detail", role: "status", tabindex: 0 });
  const element = h("section", { class: "coach-panel", "aria-label": title }, row, detail, exit);

  /**
   * @param {Tab[]} tabs
   * @param {(tab: Tab) => void} onChoose
   * @param {Tab} chosen
   */
  function offer(tabs, onChoose, chosen = tabs[0]) {
    const buttons = tabs.map((tab, index) =>
      h(
        "button",
        {
          class: ["coach-tab", tab.kind],
          key: `plan ${index}`,
          "aria-pressed": tab === chosen,
          onclick: () => offer(tabs, onChoose, tab),
        },
        h("small", {}, tab.name),
        tab.figure && h("b", {}, tab.figure),
      ),
    );
    redraw(row, buttons);
    redraw(detail, planOf(chosen.line));
    detail.scrollTop = 0;
    onChoose(chosen);
  }

  /** @param {Child} words */
  const say = (words) => redraw(detail, words);
  return { element, offer, say };
}
