// Wingspan's sheet: a pad for typed totals, and the goals and birds that can work them out.

import { h } from "../../../shared/dom.js";
import { numberField } from "../../../scorer/fields.js";
import { padRow, partName, scorePad } from "../../../scorer/pad.js";
import { t as common } from "../../../scorer/words.js";
import { duetMap } from "./duet.js";
import { goalBoard, nectarPiles } from "./goals.js";
import { mat } from "./mat.js";
import { optionBar, optionsOf } from "./options.js";
import { t } from "./words.js";

/** @import { Desk, Player, Sheet } from "./types.js" */

export { inPlay } from "./options.js";
export { questions } from "./real-table.js";

export const scope = "wingspan";

/**
 * The next game is played with the same box.
 * @param {Desk["catalogue"]} catalogue
 * @param {Partial<Sheet>} last
 */
export function newSheet({ green_points: rounds }, { sets, duet, edition, automa } = {}) {
  return { sets, duet, edition, automa, goal_side: "green", goals: rounds.map(() => null) };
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
  const { sets, duet, automa } = optionsOf(desk.sheet);
  const nectar = sets.includes("oceania");
  /** @type {(seat: number, part: string) => HTMLElement} */
  const cell = (seat, part) => {
    const totals = (players[seat].totals ??= {});
    const field = {
      key: `${part} ${seat}`,
      label: common("of", { what: partName(desk, part), name: desk.name(seat) }),
      value: totals[part],
      blank: () => desk.result?.players[seat]?.worked_out?.[part],
    };
    return numberField(desk, field, (value) => (totals[part] = value));
  };
  const food = padRow(desk, [t("food"), h("small", {}, t("breaksTies"))], (seat) => {
    if (automa && seat > 0) return null;
    const label = common("of", { what: t("food"), name: desk.name(seat) });
    const field = { key: `food ${seat}`, label, value: players[seat].food };
    return numberField(desk, field, (value) => (players[seat].food = value));
  });
  const parts = Object.keys(desk.catalogue.parts);
  if (nectar) parts.push("nectar");
  if (duet) parts.push("duet");
  return [
    optionBar(desk),
    scorePad(desk, { cell, parts, below: food, hint: t("padHint") }),
    mat(desk),
    h(
      "div",
      { class: "boards" },
      goalBoard(desk),
      nectar && nectarPiles(desk),
      duet && duetMap(desk),
    ),
  ];
}
