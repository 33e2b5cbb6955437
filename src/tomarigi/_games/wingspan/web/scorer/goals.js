// What players are ranked on: each round's goal, and the nectar spent in each habitat.

import { h } from "../../../shared/dom.js";
import { segments } from "../../../shared/segments.js";
import { liveText, menu, numberField } from "../../../scorer/fields.js";
import { ROOMY } from "../../../scorer/pad.js";
import { icon } from "../icons.js";
import { HABITATS } from "../pieces.js";
import { t as table, term } from "../words.js";
import { goalsInPlay, optionsOf } from "./options.js";
import { t } from "./words.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Typed } from "../../../scorer/types.js" */
/** @import { Desk } from "./types.js" */

/** @param {Desk} desk */
export function goalBoard(desk) {
  const { sheet } = desk;
  const { duet, flock } = optionsOf(sheet);
  const sides = /** @type {const} */ (["green", "blue"]).map((value) => ({
    value: `${value}`,
    label: table(value),
  }));
  const above = [
    h("h2", {}, t("goals")),
    h("p", { class: "advice" }, t(duet ? "duetGoalsHint" : "goalsHint")),
    flock && h("p", { class: "advice" }, t("flockTies")),
    !duet &&
      !flock &&
      segments("side", table("goalSide"), sides, sheet.goal_side, (side) => {
        sheet.goal_side = side;
        desk.edited();
      }),
  ];
  return board(
    desk,
    above,
    sheet.goals.map((_, round) => goalRow(desk, round)),
  );
}

/** @param {Desk} desk */
export function nectarPiles(desk) {
  const rows = HABITATS.map((habitat, row) => {
    const counts = desk.sheet.players.map((player, seat) => {
      const field = {
        key: `nectar ${habitat} ${seat}`,
        label: t("nectarOf", { habitat: term(habitat), name: desk.name(seat) }),
        value: player.spent_nectar?.[habitat],
      };
      /** @param {Typed} value */
      const set = (value) => (player.spent_nectar = { ...player.spent_nectar, [habitat]: value });
      return countCell(desk, field, set, () => desk.result?.players[seat]?.nectar?.[row]);
    });
    const title = h(
      "h3",
      { vars: { "--tint": `var(--${habitat})` } },
      icon(habitat),
      term(habitat),
    );
    return h("div", { class: "goal-row" }, title, counts);
  });
  const title = h("h2", {}, desk.catalogue.more_parts.nectar);
  return board(desk, [title, h("p", { class: "advice" }, t("nectarHint"))], rows);
}

/**
 * @param {Desk} desk
 * @param {Child} above
 * @param {HTMLElement[]} rows
 */
function board(desk, above, rows) {
  const { players } = desk.sheet;
  const names = players.map((_, seat) => liveText(desk, "", () => desk.name(seat)));
  return h(
    "section",
    {
      class: ["leaf goal-sheet", players.length > ROOMY && "crowded"],
      vars: { "--players": players.length },
    },
    above,
    h(
      "div",
      { class: "goal-grid" },
      h("div", { class: "goal-names", "aria-hidden": true }, names),
      rows,
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {Parameters<typeof numberField>[1]} field
 * @param {(value: Typed) => unknown} set
 * @param {() => number | undefined} points
 */
function countCell(desk, field, set, points) {
  const earned = liveText(desk, "earned", () => t("points", { n: points() ?? "–" }));
  return h("div", {}, numberField(desk, field, set), earned);
}

/**
 * @param {Desk} desk
 * @param {number} round
 */
function goalRow(desk, round) {
  const { sheet, catalogue } = desk;
  const n = round + 1;
  const goals = goalsInPlay(sheet, catalogue).map((id) => [
    id,
    `${n}. ${catalogue.goals[id].name}`,
  ]);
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
    const set = (/** @type {Typed} */ value) => (typed[round] = value);
    return countCell(desk, field, set, () => scored()?.points);
  });
  const choices = [["", t("round", { n })], ...goals];
  return h(
    "div",
    { class: "goal-row" },
    menu(t("goalOf", { n }), `goal ${round}`, choices, sheet.goals[round] ?? "", choose),
    counts,
  );
}
