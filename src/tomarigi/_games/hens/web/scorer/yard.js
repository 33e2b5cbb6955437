// A sheet's yard, drawn as the table draws one, with its score laid over it.

import { cardLabel } from "../card.js";
import { signed } from "../standing.js";
import { yard } from "../yard.js";
import { h, redraw } from "../../../shared/dom.js";
import { cursorOf, figuresAt, moveTo, samePlace, spaces } from "./entry.js";
import { t } from "./words.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Desk, Hen, Place, Space } from "./types.js" */

/** @param {Place} place */
function cellName([row, column]) {
  return `${"abcd"[column]}${row + 1}`;
}

/** @param {Space} space */
function cardOf(space) {
  return space && space !== "coop" ? { id: `${space.colour} ${space.value}`, ...space } : null;
}

/**
 * @param {Desk} desk
 * @param {number} seat
 * @param {(place: Place) => Child} over what to lay over a space
 */
function drawn({ sheet, catalogue, result }, seat, over) {
  const player = sheet.players[seat];
  const cells = spaces(player).map(({ space, row, column }) => ({
    cell: cellName([row, column]),
    row,
    column,
    space,
    card: cardOf(space),
  }));
  const groups = (result?.players[seat]?.groups ?? []).map((group) => ({
    ...group,
    size: group.cells.length,
    cells: group.cells.map(cellName),
  }));
  const shown = {
    yard: cells.filter(({ space }) => space),
    groups,
    rooster: player.rooster && cellName(player.rooster),
  };
  return yard({ view: { seat: null, players: [shown] }, catalogue }, 0, {
    open: cells.filter(({ space }) => !space),
    target: ({ row, column }) => over([row, column]),
  });
}

/** @param {Desk} desk */
export function editableYard(desk) {
  const { seat, catalogue } = desk;
  const player = desk.sheet.players[seat];

  /** @param {Place} place */
  function target(place) {
    const [row, column] = place;
    const space = player.yard[row][column];
    const cursor = cursorOf(player);
    const chosen = samePlace(cursor.place, place);
    const last = samePlace(cursor.last?.place ?? null, place);
    const figures = figuresAt(player, place);
    const begun = !cardOf(space) && Object.keys(figures).length > 0;
    const clashes = desk.result?.players[seat]?.clashes.flat() ?? [];
    const clash = clashes.some((other) => samePlace(other, place));
    let card = space ? cardLabel(cardOf(space), catalogue) : t("empty");
    if (begun) card = t("unfinished");
    if (figures.stand_in) card = t("standIn", { card });
    if (clash) card = t("clash", { card });
    return h(
      "button",
      {
        class: ["space", !space && "hens-slot", chosen && "lit", last && "last", clash && "clash"],
        key: `space ${row} ${column}`,
        "aria-label": t("space", { row: row + 1, column: column + 1, card }),
        "aria-pressed": chosen,
        onclick: () => {
          moveTo(player, place);
          desk.draw();
        },
      },
      begun && sketch(figures),
      badges(desk, place),
      (clash || figures.stand_in) && h("span", { class: "doubt" }, clash ? "!" : "?"),
    );
  }

  const ground = h("div", { class: "hens-yard", vars: { "--lines": player.yard.length } });
  return desk.live(ground, () => redraw(ground, drawn(desk, seat, target)));
}

/**
 * A card that is not finished, and does not look it.
 * @param {Partial<Hen>} figures
 */
function sketch({ colour, value }) {
  return h(
    "span",
    { class: ["sketch", colour && `breed-${colour}`] },
    h("b", {}, value),
    h("span", {}, "…"),
  );
}

/**
 * The rooster's points on its hen, and a flag on each card that a half of the goal counts.
 * @param {Desk} desk
 * @param {Place} place
 */
function badges({ sheet, result, seat }, place) {
  const column = result?.players[seat];
  if (!column) return null;
  const flags = ["goal_top", "goal_bottom"].map((part) => {
    const index = column.marks[part].findIndex((marked) => samePlace(marked, place));
    const points = column.parts[part];
    if (index < 0 || points === 0) return null;
    return h("span", { class: ["flag", part, points < 0 && "loss"] }, !index && signed(points));
  });
  const rooster = samePlace(sheet.players[seat].rooster, place);
  return [
    h("span", { class: "flags" }, flags),
    rooster && h("span", { class: "rooster-points" }, signed(column.parts.rooster)),
  ];
}

/**
 * A small yard in which only the cards behind one part of the score are bright.
 * @param {Desk} desk
 * @param {number} seat
 * @param {string} part
 */
export function markedYard(desk, seat, part) {
  const marks = desk.result?.players[seat].marks[part] ?? [];
  /** @param {Place} place */
  const veil = (place) =>
    !marks.some((marked) => samePlace(marked, place)) && h("span", { class: "veil" });
  const vars = { "--lines": desk.sheet.players[seat].yard.length };
  return h("div", { class: "marked-yard", vars, "aria-hidden": true }, drawn(desk, seat, veil));
}
