// Tapping cards into a yard: which space has the frame, and the cards that are half entered.
//
// A tap changes one figure of one card. The frame leaves a card as soon as it looks finished, so
// that the next card cannot overwrite it.

import { learn, printedOn, unlearn } from "../deck/printed.js";

/** @import { Figure, Hen, Place, Player, Space } from "./types.js" */

/**
 * @typedef {object} Cursor
 * @property {Place | null} place the framed space; none in a full yard until a card is tapped
 * @property {Map<string, Partial<Hen>>} drafts by place
 * @property {{ place: Place, open: Figure[], why: "recalled" | "corrected" } | null} last the card
 *   that the frame has just left, whose `open` figures may still follow
 */

/** @type {Record<Figure, Figure[]>} what may follow each figure of the same card */
const FOLLOWERS = {
  colour: ["value", "eggs", "medals"],
  value: ["eggs", "medals"],
  eggs: ["eggs", "medals"],
  medals: [],
};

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
  const cursor = cursors.get(player) ?? { place: gapAfter(player), drafts: new Map(), last: null };
  cursors.set(player, cursor);
  return cursor;
}

/**
 * @param {Player} player
 * @param {Place | null} place
 */
export function moveTo(player, place) {
  Object.assign(cursorOf(player), { place, last: null });
}

/**
 * @param {Player} player
 * @param {Place | null} place
 */
export function henAt({ yard }, place) {
  const space = place && yard[place[0]][place[1]];
  return space && space !== "coop" ? space : null;
}

/**
 * What has been entered for a space, finished or not.
 * @param {Player} player
 * @param {Place | null} place
 * @returns {Partial<Hen>}
 */
export function figuresAt(player, place) {
  return henAt(player, place) ?? cursorOf(player).drafts.get(`${place}`) ?? {};
}

/**
 * The space that a key would write to.
 * @param {Player} player
 * @param {Figure} figure
 */
export function placeFor(player, figure) {
  const { place, last } = cursorOf(player);
  return last?.open.includes(figure) ? last.place : place;
}

/**
 * @param {Player} player
 * @param {Figure} figure
 * @param {string | number} tapped
 */
export function enter(player, figure, tapped) {
  const place = placeFor(player, figure);
  if (!place) return;
  const cursor = cursorOf(player);
  const before = henAt(player, place);
  const typed = { ...figuresAt(player, place), [figure]: tapped };
  const recalled = typed.eggs === undefined && typed.medals === undefined && printedOn(typed);
  const { colour, value, eggs, medals } = { ...recalled, ...typed };
  if (!colour || !value || !eggs || medals === undefined) {
    cursor.drafts.set(`${place}`, typed);
    cursor.last = null;
    return;
  }

  /** @type {Hen} */
  const hen = { colour, value, eggs, medals };
  const renamed = before && (figure === "colour" || figure === "value");
  if (renamed && before.stand_in) hen.stand_in = true;
  else if (renamed && before[figure] !== tapped) unlearn(before);
  else if (!renamed && !recalled) learn(hen);
  cursor.drafts.delete(`${place}`);
  player.yard[place[0]][place[1]] = hen;

  moveTo(player, gapAfter(player, place));
  const open = before ? FOLLOWERS[figure] : recalled ? FOLLOWERS.value : [];
  if (open.length) cursor.last = { place, open, why: before ? "corrected" : "recalled" };
}

/**
 * @param {Player} player
 * @param {"coop" | null} space
 * @param {Place} place
 */
export function put(player, space, place) {
  player.yard[place[0]][place[1]] = space;
  cursorOf(player).drafts.delete(`${place}`);
  if (samePlace(player.rooster, place)) player.rooster = null;
  moveTo(player, space ? gapAfter(player, place) : place);
}

/**
 * @param {Player} player
 * @param {Place} place
 */
export function toggleRooster(player, place) {
  player.rooster = samePlace(player.rooster, place) ? null : place;
  moveTo(player, gapAfter(player, place));
}

/**
 * The next empty space, reading on from a place and then from the top.
 * @param {Player} player
 * @param {Place} [place]
 */
function gapAfter(player, [top, left] = [0, 0]) {
  const gaps = spaces(player).filter(({ space }) => !space);
  const gap = gaps.find(({ row, column }) => (row - top || column - left) >= 0) ?? gaps.at(0);
  return gap ? [gap.row, gap.column] : null;
}

/**
 * Between 3 by 4 and 4 by 3. Cards keep their places if they can; if not, the yard is turned, and
 * turned back the next time.
 * @param {Player} player
 */
export function reshape(player) {
  const [rows, columns] = [player.yard[0].length, player.yard.length];
  const { drafts } = cursorOf(player);
  const cards = spaces(player)
    .map((cell) => ({ ...cell, draft: drafts.get(`${[cell.row, cell.column]}`) }))
    .filter(({ space, draft }) => space || draft);
  const fits = cards.every(({ row, column }) => row < rows && column < columns);
  /** @type {(place: Place) => Place} */
  const turned = ([row, column]) =>
    rows > columns ? [column, columns - 1 - row] : [rows - 1 - column, row];
  /** @type {(place: Place) => Place} */
  const moved = (place) => (fits ? place : turned(place));
  player.yard = emptyYard(rows, columns);
  drafts.clear();
  let begun = null;
  for (const { space, draft, row, column } of cards) {
    const place = moved([row, column]);
    player.yard[place[0]][place[1]] = space;
    if (!draft) continue;
    drafts.set(`${place}`, draft);
    begun ??= place;
  }
  player.rooster &&= moved(player.rooster);
  moveTo(player, begun ?? gapAfter(player));
}
