// Wingspan's sheet: a pad for typed totals, and the goals and birds that can work them out.

import { h } from "../../../shared/dom.js";
import { numberField } from "../../../scorer/fields.js";
import { padRow, scorePad } from "../../../scorer/pad.js";
import { t as common } from "../../../scorer/words.js";
import { goalBoard } from "./goals.js";
import { mat } from "./mat.js";
import { t } from "./words.js";

/** @import { Desk, Player } from "./types.js" */

export { questions } from "./real-table.js";

export const scope = "wingspan";

/** @param {Desk["catalogue"]} catalogue */
export function newSheet({ green_points: rounds }) {
  return { goal_side: "green", goals: rounds.map(() => null) };
}

/** @returns {Player} */
export function newPlayer() {
  return { name: "", forest: [], grassland: [], wetland: [], bonus: [], goal_counts: [] };
}

export function opened() {
  return t("opened");
}

/** @param {Desk} desk */
export function sections(desk) {
  const { players } = desk.sheet;
  /** @type {(seat: number, part: string) => HTMLElement} */
  const cell = (seat, part) => {
    const totals = (players[seat].totals ??= {});
    const field = {
      key: `${part} ${seat}`,
      label: common("of", { what: desk.catalogue.parts[part], name: desk.name(seat) }),
      value: totals[part],
      blank: () => desk.result?.players[seat]?.worked_out?.[part],
    };
    return numberField(desk, field, (value) => (totals[part] = value));
  };
  const food = padRow(desk, [t("food"), h("small", {}, t("breaksTies"))], (seat) => {
    const label = common("of", { what: t("food"), name: desk.name(seat) });
    const field = { key: `food ${seat}`, label, value: players[seat].food };
    return numberField(desk, field, (value) => (players[seat].food = value));
  });
  return [scorePad(desk, { cell, below: food, hint: t("padHint") }), mat(desk), goalBoard(desk)];
}
