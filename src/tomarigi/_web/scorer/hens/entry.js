// Tapping cards into a yard: which space is lit, and the card that is half entered there.

import { recall, remember } from "../../shared/storage.js";

/** @import { Hen, Place, Player, Space } from "./types.js" */
/** @typedef {{ place: Place, draft: Partial<Hen> }} Cursor */

/** @type {WeakMap<Player, Cursor>} */
const cursors = new WeakMap();

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {Space[][]}
 */
export function emptyYard(rows, columns) {
  return Array.from({ length: rows }, () => Array(columns).fill(null));
}

/** @param {Player} player */
export function spaces({ yard }) {
  return yard.flatMap((line, row) => line.map((space, column) => ({ space, row, column })));
}

/**
 * @param {Place | null} one
 * @param {Place} other
 */
export function samePlace(one, other) {
  return one?.[0] === other[0] && one[1] === other[1];
}

/** @param {Player} player */
export function cursorOf(player) {
  const { row = 0, column = 0 } = spaces(player).find(({ space }) => !space) ?? {};
  return cursors.get(player) ?? moveTo(player, [row, column]);
}

/**
 * @param {Player} player
 * @param {Place} place
 * @returns {Cursor}
 */
export function moveTo(player, place) {
  const space = player.yard[place[0]][place[1]];
  const cursor = { place, draft: space && space !== "coop" ? { ...space } : {} };
  cursors.set(player, cursor);
  return cursor;
}

/**
 * A hen joins the yard once all four of its figures are known. Its medals come last, and move on.
 * @param {Player} player
 * @param {Partial<Hen>} tapped
 */
export function enter(player, tapped) {
  const { place, draft } = cursorOf(player);
  const card = `${tapped.colour ?? draft.colour} ${tapped.value ?? draft.value}`;
  /** @type {Record<string, Partial<Hen>>} what this owner has read off each card before */
  const read = recall("hens.printed", {});
  const isAnother = card !== `${draft.colour} ${draft.value}`;
  Object.assign(draft, isAnother && read[card], tapped);
  const { colour, value, eggs, medals } = draft;
  if (!colour || !value || !eggs || medals === undefined) return;
  player.yard[place[0]][place[1]] = { colour, value, eggs, medals };
  if (!isAnother) remember("hens.printed", { ...read, [card]: { eggs, medals } });
  if ("medals" in tapped) moveOn(player);
}

/**
 * @param {Player} player
 * @param {"coop" | null} space
 */
export function put(player, space) {
  const { place } = cursorOf(player);
  player.yard[place[0]][place[1]] = space;
  if (samePlace(player.rooster, place)) player.rooster = null;
  moveTo(player, place);
  if (space) moveOn(player);
}

/** @param {Player} player */
function moveOn(player) {
  if (spaces(player).some(({ space }) => !space)) cursors.delete(player);
}

/**
 * Between 3 by 4 and 4 by 3. Cards keep their places if they can; if not, the yard is turned.
 * @param {Player} player
 */
export function reshape(player) {
  const [rows, columns] = [player.yard[0].length, player.yard.length];
  const cards = spaces(player).filter(({ space }) => space);
  const fits = cards.every(({ row, column }) => row < rows && column < columns);
  /** @type {(place: Place) => Place} */
  const moved = ([row, column]) => (fits ? [row, column] : [column, columns - 1 - row]);
  player.yard = emptyYard(rows, columns);
  for (const { space, row, column } of cards) {
    const [toRow, toColumn] = moved([row, column]);
    player.yard[toRow][toColumn] = space;
  }
  player.rooster &&= moved(player.rooster);
  cursors.delete(player);
}
