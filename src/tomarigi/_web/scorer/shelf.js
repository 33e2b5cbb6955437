// Where sheets are kept. Each tab has its own, and the browser keeps the latest of all its tabs.

import { recall, remember } from "../shared/storage.js";

/** @import { Entry, Kept, Sheet, Work } from "./types.js" */

const MOST_KEPT = 12;

/** @param {string} game */
export function openShelf(game) {
  const name = `sheets.${game}`;
  /** @type {Kept | null} what this tab last saved */
  let mine = recallForTab(name);

  /** @returns {Kept[]} the latest first */
  function all() {
    /** @type {Sheet | null} as it was stored when a browser had only one */
    const sheet = recall(`sheet.${game}`, null);
    return recall(name, sheet ? [{ id: "only", at: 0, sheet, turn: {} }] : []);
  }

  /**
   * A duplicated tab starts with the same id, so the time must agree too.
   * @param {Kept} kept
   */
  const isMine = (kept) => kept.id === mine?.id && kept.at === mine.at;

  /** @param {Work} work */
  function save({ sheet, turn }) {
    const shelf = all();
    const id = shelf.find(isMine)?.id ?? Math.random().toString(36).slice(2);
    const rest = shelf.filter((kept) => !isMine(kept) && isWorthKeeping(kept, sheet));
    mine = { id, at: Date.now(), sheet, turn };
    rememberForTab(name, mine);
    remember(name, [mine, ...rest].slice(0, MOST_KEPT));
  }

  // A new tab begins with a copy of the latest sheet, and from then on goes its own way.
  const first = mine ?? all()[0];
  if (!mine && first) rememberForTab(name, { ...first, id: "" });
  /** @type {Work | null} */
  const current = first ? { sheet: first.sheet, turn: first.turn } : null;
  return {
    current,
    save,
    /** Leaves the sheet on the shelf as it is: the next save is a new one. */
    turnPage() {
      mine = null;
    },
    others: () => all().filter((kept) => isWorthKeeping(kept, (mine ?? current)?.sheet)),
  };
}

/**
 * Whether anything but a name has been entered.
 * @param {Entry} player
 */
export function hasScores(player) {
  /** @type {(value: unknown) => boolean} */
  const filled = (value) =>
    value && typeof value === "object" ? Object.values(value).some(filled) : Boolean(value);
  return filled({ ...player, name: "" });
}

/**
 * @param {Kept} kept
 * @param {Sheet | undefined} open
 */
function isWorthKeeping({ sheet }, open) {
  return sheet.players.some(hasScores) && JSON.stringify(sheet) !== JSON.stringify(open);
}

/**
 * @param {string} name
 * @returns {Kept | null}
 */
function recallForTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`tomarigi.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Kept} kept
 */
function rememberForTab(name, kept) {
  try {
    sessionStorage.setItem(`tomarigi.${name}`, JSON.stringify(kept));
  } catch {
    // Where storage is refused, the shelf itself lasts only as long as this tab.
  }
}
