// A Hens position's fields, for the analysis board. The server says what is impossible.

import { h } from "../../shared/dom.js";
import { words } from "../../shared/i18n.js";

/** @import { Choice, Fields, Part, Position } from "../../analysis/types.js" */

const t = words({
  goal: { en: "Goal card", ja: "目標カード" },
  any: { en: "Any", ja: "指定なし" },
  yard: { en: "Barnyard", ja: "鶏舎" },
  cell: { en: "Row {row}, column {column}", ja: "{row}行{column}列" },
  empty: { en: "Empty", ja: "空き" },
  coop: { en: "Coop", ja: "鶏小屋" },
  rooster: { en: "Rooster", ja: "おんどり" },
  putRooster: { en: "Put the rooster here", ja: "ここにおんどりを置く" },
  hand: { en: "Hand", ja: "手札" },
  discard: { en: "Discards, the top one last", ja: "捨て札（最後が一番上）" },
});

const LONGEST_SIDE = 4;
const HAND = 4;

/** @returns {Position} */
export function newPosition() {
  return { game: "hens", players: [newPlayer(), newPlayer()] };
}

export function newPlayer() {
  return { hand: HAND };
}

/** @param {Position} position */
export function settle(position) {
  if (position.players.length > 1) delete position.neighbour;
  if (position.goal === null) delete position.goal;
}

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {any} catalogue
 */
export function table(fields, position, { goals }) {
  /** @type {[unknown, string][]} */
  const cards = Object.entries(goals).map(([number, { top, bottom }]) => [
    Number(number),
    `${top.text} / ${bottom.text}`,
  ]);
  return fields.one(t("goal"), position, "goal", [[null, t("any")], ...cards]);
}

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {number} seat
 * @param {any} catalogue
 */
export function player(fields, position, seat, catalogue) {
  const own = position.players[seat];
  /** @type {Choice[]} */
  const cards = Object.entries(catalogue.cards).map(([id, { name }]) => ({ id, name }));
  return [
    yard(fields, own, cards),
    fields.cards(t("hand"), own, "hand", cards, HAND, { unknown: true, copies: true }),
    fields.cards(t("discard"), own, "discard", cards, cards.length, { copies: true }),
  ];
}

/**
 * Its cards, with a blank cell on each side on which it can still grow.
 * @param {Fields} fields
 * @param {Part} own
 * @param {Choice[]} cards
 */
function yard(fields, own, cards) {
  /** @type {any[][]} */
  const rows = own.yard ?? [];
  /** @param {number} length */
  const places = (length) => {
    const spare = Number(length > 0 && length < LONGEST_SIDE);
    return Array.from({ length: Math.max(length + 2 * spare, 1) }, (_, n) => n - spare);
  };
  const columns = places(Math.max(0, ...rows.map(({ length }) => length)));
  const cells = places(rows.length).flatMap((row, down) =>
    columns.map((column, across) => {
      const card = rows[row]?.[column] ?? null;
      const id = card?.colour ? `${card.colour} ${card.value}` : card;
      const hen = cards.find((one) => one.id === id);
      const label = t("cell", { row: down + 1, column: across + 1 });
      const from = [
        ...(hen ? [{ id: "rooster", name: t("putRooster") }] : []),
        ...(card ? [{ id: "", name: t("empty") }] : []),
        { id: "coop", name: t("coop") },
        ...cards,
      ];
      const onclick = () =>
        fields.pick(label, from, (chosen) =>
          chosen === "rooster" ? (own.rooster = [row, column]) : put(own, row, column, chosen),
        );
      const crows = own.rooster?.[0] === row && own.rooster?.[1] === column;
      const name = [hen?.name ?? (card && t("coop")), crows && t("rooster")]
        .filter(Boolean)
        .join(" · ");
      const props = {
        key: `cell ${down} ${across}`,
        "aria-label": `${label}: ${name || t("empty")}`,
      };
      return h("button", { class: ["button", !card && "empty"], ...props, onclick }, name || "+");
    }),
  );
  const grid = h("div", { class: "edit-yard", vars: { "--columns": columns.length } }, cells);
  return h("div", { class: "edit-group" }, h("h4", {}, t("yard")), grid);
}

/**
 * Change one cell, and cut the yard to its cards again.
 * @param {Part} own
 * @param {number} row
 * @param {number} column
 * @param {string} card "" for none
 */
function put(own, row, column, card) {
  /** @type {[number, number, unknown][]} */
  const laid = (own.yard ?? [])
    .flatMap((/** @type {unknown[]} */ cells, /** @type {number} */ r) =>
      cells.map((one, c) => [r, c, one]),
    )
    .filter((/** @type {unknown[]} */ [r, c, one]) => one && (r !== row || c !== column));
  if (card) laid.push([row, column, card]);
  const [top, left] = [0, 1].map((axis) => Math.min(...laid.map((cell) => Number(cell[axis]))));
  const [height, width] = [top, left].map((least, axis) =>
    Math.max(0, ...laid.map((cell) => Number(cell[axis]) - least + 1)),
  );
  own.yard = Array.from({ length: height }, () => Array(width).fill(null));
  for (const [r, c, one] of laid) own.yard[r - top][c - left] = one;
  const [r, c] = own.rooster ?? [row, column];
  if (r === row && c === column) delete own.rooster;
  else own.rooster = [r - top, c - left];
  for (const key of ["corner", "coops", "seen"]) delete own[key];
}
