// The sheet for Hens: a goal card, and each yard tapped in from the real cards.

import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { openSheet } from "../../../shared/sheet.js";
import { figure, liveText, playerTabs } from "../../../scorer/fields.js";
import { openReasons, scorePad } from "../../../scorer/pad.js";
import { t as common } from "../../../scorer/words.js";
import { deckButton } from "../deck/preview.js";
import { emptyYard } from "./entry.js";
import { keypad } from "./keypad.js";
import { t } from "./words.js";
import { editableYard, markedYard } from "./yard.js";

/** @import { Desk, Player } from "./types.js" */

export { questions } from "./real-table.js";

export function newSheet() {
  return { goal: null };
}

/** @returns {Player} */
export function newPlayer() {
  return { name: "", yard: emptyYard(3, 4), rooster: null };
}

export function opened() {
  return t("opened");
}

/**
 * @param {Desk} desk
 * @param {(options: object) => void} playWith
 */
export function tools({ catalogue }, playWith) {
  return deckButton(catalogue, (deck) => playWith({ deck }));
}

/** @param {Desk} desk */
export function sections(desk) {
  /** @type {(seat: number, part: string) => HTMLElement} */
  const picture = (seat, part) => markedYard(desk, seat, part);
  /** @type {(seat: number, part: string) => HTMLElement} */
  const cell = (seat, part) =>
    h(
      "button",
      {
        class: "part",
        key: `${part} ${seat}`,
        title: common("of", { what: desk.catalogue.parts[part], name: desk.name(seat) }),
        onclick: () => openReasons(desk, seat, picture, part),
      },
      liveText(desk, "", () => figure(desk.result?.players[seat]?.parts[part])),
    );
  return [
    goalButton(desk),
    h(
      "section",
      { class: "leaf yards", "aria-label": t("yards") },
      playerTabs(desk),
      editableYard(desk),
      keypad(desk),
    ),
    scorePad(desk, { cell, picture, hint: t("padHint") }),
  ];
}

/**
 * The real goal cards have no numbers, so one is chosen by its words.
 * @param {Desk} desk
 */
function goalButton(desk) {
  const { sheet, catalogue } = desk;
  /** @param {number | string} number */
  const halves = (number) => {
    const { top, bottom } = catalogue.goals[number];
    return h("span", { class: "halves" }, h("span", {}, top.text), h("span", {}, bottom.text));
  };
  const onclick = () => {
    const cards = Object.keys(catalogue.goals).map((number) => {
      const choose = () => {
        sheet.goal = Number(number);
        dialog.close();
        desk.rebuilt();
      };
      const chosen = Number(number) === sheet.goal;
      return h(
        "button",
        { class: "goal-choice", key: `goal ${number}`, "aria-pressed": chosen, onclick: choose },
        halves(number),
      );
    });
    const dialog = openSheet({ title: t("goal"), class: "goal-choices" }, cards);
  };
  return h(
    "button",
    { class: ["goal-choice", !sheet.goal && "lit"], key: "goal", title: t("goal"), onclick },
    sheet.goal ? halves(sheet.goal) : h("b", {}, t("chooseGoal")),
    glyph("next"),
  );
}
