// The end screen: who won, the score pad by category, and how a tie broke.

import { h } from "../shared/dom.js";
import { listOf } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { perch } from "../shell/perch.js";
import { startTable } from "../shell/saved.js";
import { t } from "./words.js";

/** @import { Catalogue, GameModule, View } from "../shared/types.js" */
/** @import { SavedTable } from "../shell/saved.js" */

/**
 * @param {View} view
 * @param {string[]} names
 */
export function resultLine({ winners }, names) {
  const who = listOf(winners.map((seat) => names[seat]));
  return t(winners.length > 1 ? "sharedWin" : "win", { who });
}

/**
 * @param {object} result
 * @param {{ view: View }} result.table
 * @param {Catalogue} result.catalogue
 * @param {string[]} result.names
 * @param {GameModule} result.module
 * @param {SavedTable | undefined} result.saved
 */
export function openResult({ table: { view }, catalogue, names, module, saved }) {
  const totals = view.players.map(({ score }) => score.total);
  const tied = totals.filter((total) => total === Math.max(...totals)).length > 1;
  const again = () => saved && startTable(saved.setup).catch((error) => notify(reasonFor(error)));
  const sheet = openSheet(
    { title: t("scorePad"), class: "result" },
    h(
      "div",
      { class: "result-head", vars: { "--plumage": `var(--seat-${view.winners[0]})` } },
      perch(),
      h("h3", {}, resultLine(view, names)),
      tied && h("p", {}, module.tieBreak?.(view, names) ?? t("tied")),
    ),
    scorePad(view, catalogue, names),
    h(
      "div",
      { class: "result-buttons" },
      h("button", { class: "button", onclick: () => sheet.close() }, t("seeTable")),
      saved && h("button", { class: "button primary", onclick: again }, t("playAgain")),
    ),
  );
}

/**
 * @param {View} view
 * @param {Catalogue} catalogue
 * @param {string[]} names
 */
function scorePad({ players, winners }, { parts }, names) {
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
  const lines = Object.entries(parts).map(([part, name]) =>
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
