// `#/review/ID/SEAT/NUMBER`: the table at a graded move, with that move and the better one on it.

import { chance, costOf, gradeBadge } from "../coach/lines.js";
import { marker } from "../coach/marks.js";
import { coachPanel } from "../coach/panel.js";
import { t as coach } from "../coach/words.js";
import { lookBack, stage } from "../replay/stage.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { notify } from "../shell/notice.js";
import { setHeading } from "../shell/topbar.js";
import { t } from "./words.js";

/** @import { Tab } from "../coach/panel.js" */
/** @import { Moment } from "../coach/types.js" */

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {Moment} moment
 * @param {AbortSignal} signal
 */
export async function showMoment(root, id, moment, signal) {
  const { number, seat, decided, better } = moment;
  const board = stage(signal);
  const table = await lookBack(id, number - 1, seat);
  if (signal.aborted) return;
  const place = `${id}/${number - 1}/${seat}`;
  setHeading(
    coach("review"),
    h(
      "div",
      { class: "replay-links" },
      h("a", { class: "button", key: "replay", href: `#/replay/${place}` }, coach("replay")),
      h("a", { class: "button", key: "retry", href: `#/puzzle/${place}` }, t("tryAgain")),
    ),
  );
  const heading = [gradeBadge(moment.grade), moment.when, h("small", {}, costOf(moment))];
  root.classList.add("table-page");
  redraw(root, h("h1", { class: "review-occasion" }, heading), board.element);
  await board.draw(table, { play: async () => (notify(t("onlyLooking")), false) });

  const back = { key: "review", "aria-label": t("back"), href: `#/review/${id}/${seat}` };
  const exit = h("a", { class: "button quiet coach-exit", ...back }, glyph("close"));
  const panel = coachPanel(coach("review"), exit);
  board.element.append(panel.element);
  const played = { ...moment.played, win_chance: moment.win_chance, reasons: [] };
  /** @type {Tab[]} */
  const tabs = [
    { name: t("better"), kind: "advised", line: better, figure: false },
    { name: t("played"), kind: "played", line: played, figure: false },
  ];
  for (const tab of tabs)
    tab.figure = !decided && coach("toWin", { chance: chance(tab.line.win_chance) });
  const moves = { advised: moment.best, played: moment.move };
  const show = await marker(root, table, signal);
  // Both are always marked. The chosen one comes first, which scrolls it into sight.
  panel.offer(tabs, (chosen) => {
    const order = [chosen, ...tabs.filter((tab) => tab !== chosen)];
    show(order.map(({ kind, name }) => ({ move: moves[kind], kind, label: name })));
  });
}
