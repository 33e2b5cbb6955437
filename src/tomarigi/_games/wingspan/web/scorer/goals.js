// The goal board: each player's count for each round, and the points that follow.

import { h } from "../../../shared/dom.js";
import { segments } from "../../../shared/segments.js";
import { t as table } from "../words.js";
import { liveText, menu, numberField } from "../../../scorer/fields.js";
import { t } from "./words.js";

/** @import { Desk } from "./types.js" */

/** @param {Desk} desk */
export function goalBoard(desk) {
  const { sheet } = desk;
  const sides = /** @type {const} */ (["green", "blue"]).map((value) => ({
    value: `${value}`,
    label: table(value),
  }));
  return h(
    "section",
    { class: "leaf goal-sheet", vars: { "--players": sheet.players.length } },
    h("h2", {}, t("goals")),
    h("p", { class: "advice" }, t("goalsHint")),
    segments("side", table("goalSide"), sides, sheet.goal_side, (side) => {
      sheet.goal_side = side;
      desk.edited();
    }),
    h(
      "div",
      { class: "goal-grid" },
      h(
        "div",
        { class: "goal-names", "aria-hidden": true },
        sheet.players.map((_, seat) => liveText(desk, "", () => desk.name(seat))),
      ),
      sheet.goals.map((_, round) => goalRow(desk, round)),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {number} round
 */
function goalRow(desk, round) {
  const { sheet, catalogue } = desk;
  const n = round + 1;
  const goals = Object.entries(catalogue.goals).map(([id, { name }]) => [id, `${n}. ${name}`]);
  const choose = (/** @type {string} */ id) => {
    sheet.goals[round] = id || null;
    desk.edited();
  };
  const counts = sheet.players.map(({ goal_counts: typed }, seat) => {
    const scored = () => desk.result?.players[seat]?.goals[round];
    const field = {
      key: `goal ${round} ${seat}`,
      label: t("countOf", { n, name: desk.name(seat) }),
      value: typed[round],
      blank: () => scored()?.count,
    };
    return h(
      "div",
      {},
      numberField(desk, field, (value) => (typed[round] = value)),
      liveText(desk, "earned", () => t("points", { n: scored()?.points ?? "–" })),
    );
  });
  const choices = [["", t("round", { n })], ...goals];
  return h(
    "div",
    { class: "goal-row" },
    menu(t("goalOf", { n }), `goal ${round}`, choices, sheet.goals[round] ?? "", choose),
    counts,
  );
}
