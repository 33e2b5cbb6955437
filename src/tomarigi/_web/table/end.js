// The end screen: who won, the score pad by category, how a tie broke, and the scores over time.

import { reviewLink } from "../coach/links.js";
import { h } from "../shared/dom.js";
import { listOf } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { perch } from "../shell/perch.js";
import { sidesOf } from "../shell/seats.js";
import { scoreChart } from "./chart.js";
import { t } from "./words.js";

/** @import { Catalogue, TableModule, View } from "../shared/types.js" */

/**
 * @param {View} view
 * @param {string[]} names
 */
export function resultLine({ winners, players }, names) {
  if (!winners.length)
    return t("soloScore", { name: names[0], n: `${players[0].score.total}`.replace("-", "−") });
  const who = listOf(winners.map((seat) => names[seat]));
  return t(winners.length > 1 ? "sharedWin" : "win", { who });
}

/**
 * @param {object} result
 * @param {{ id: string, view: View }} result.table
 * @param {Catalogue} result.catalogue
 * @param {string[]} result.names
 * @param {TableModule} result.module
 * @param {HTMLElement} result.sequel what can follow: a rematch, a challenge
 * @param {Node | string} result.remark under the result, such as a best score
 */
export function openResult({ table: { id, view }, catalogue, names, module, sequel, remark }) {
  const totals = sidesOf(view).map(({ score }) => score.total);
  const tied = totals.filter((total) => total === Math.max(...totals)).length > 1;
  const sheet = openSheet(
    { title: t("scorePad"), class: "result" },
    h(
      "div",
      { class: "result-head", vars: { "--plumage": `var(--seat-${view.winners[0] ?? 0})` } },
      perch(),
      h("h3", {}, resultLine(view, names)),
      tied && h("p", {}, module.tieBreak?.(view, names) ?? t("tied")),
      remark && h("p", {}, remark),
    ),
    h("div", { class: "result-body" }, scorePad(view, catalogue, names), history(id, names)),
    h(
      "div",
      { class: "result-buttons" },
      h("button", { class: "button", onclick: () => sheet.close() }, t("seeTable")),
      reviewLink(id),
      sequel,
    ),
  );
}

/**
 * Its place is kept from the start, so that nothing moves under a finger when it arrives.
 * @param {string} id
 * @param {string[]} names
 */
function history(id, names) {
  const figure = h("figure", { class: "chart" }, h("figcaption", {}, t("overTime")));
  request(`tables/${id}/scores`).then(
    // A sheet that was closed meanwhile has no width to draw in.
    (moments) =>
      figure.clientWidth && figure.append(...scoreChart(moments, names, figure.clientWidth)),
    (error) => figure.append(h("p", {}, reasonFor(error))),
  );
  return figure;
}

/**
 * @param {View} view
 * @param {Catalogue} catalogue
 * @param {string[]} names
 */
function scorePad(view, { parts, more_parts: more = {} }, names) {
  const { winners } = view;
  const players = sidesOf(view);
  /**
   * @param {string} name
   * @param {number[]} points
   */
  const row = (name, points) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      points.map((value, seat) =>
        h("td", { class: winners.includes(seat) ? "won" : "" }, `${value}`.replace("-", "−")),
      ),
    );
  const heads = names.map((name, seat) =>
    h("th", { scope: "col", vars: { "--seat": `var(--seat-${seat})` } }, name),
  );
  const added = Object.entries(more).filter(([part]) => part in players[0].score.parts);
  const lines = [...Object.entries(parts), ...added].map(([part, name]) =>
    row(
      name,
      players.map(({ score }) => score.parts[part]),
    ),
  );
  const totals = players.map(({ score }) => score.total);
  return h(
    "table",
    { class: "score-pad" },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, lines),
    h("tfoot", {}, row(t("total"), totals)),
  );
}
