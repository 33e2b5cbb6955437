// How far each person here has come in what a game teaches.

import { me } from "../people/device.js";
import { recall, remember } from "../shared/storage.js";

/** @import { Table } from "../shared/types.js" */
/**
 * With tips off, the advanced ones still come until they are `silenced` too.
 * @typedef {{ on: boolean, silenced?: boolean, seen: string[], owner?: string }} Progress
 */
/** @typedef {{ game: string, guest?: string }} Learner with no `guest`, whoever's browser it is */

/**
 * The browser's own progress is its player's, or else the first sharer's. Others are kept by name.
 * @param {Table} table
 * @param {number[]} held the seats that are played on this device
 * @param {number} [seat]
 * @returns {Learner}
 */
export function learnerAt({ game, seats }, held, seat) {
  if (seat === undefined) return { game };
  // A seat that was given no name is called by its number, in the reader's language.
  const names = seats.map(({ name }) => name.replace(/^プレイヤー(?=\d$)/, "Player "));
  const guest = { game, guest: names[seat] };
  if (held.length < 2) return recall(keyOf(guest), null) ? guest : { game };
  const own = me()?.name;
  if (held.some((each) => names[each] === own)) return guest.guest === own ? { game } : guest;
  if (!progress({ game }).owner) setProgress({ game }, { owner: names[held[0]] });
  return progress({ game }).owner === guest.guest ? { game } : guest;
}

/**
 * @param {Learner} learner
 * @returns {Progress}
 */
export function progress(learner) {
  return { on: true, seen: [], ...recall(keyOf(learner), {}) };
}

/**
 * @param {Learner} learner
 * @param {Partial<Progress>} change
 */
export function setProgress(learner, change) {
  remember(keyOf(learner), { ...progress(learner), ...change });
}

/** @param {Learner} learner */
function keyOf({ game, guest }) {
  return guest === undefined ? `${game}.tips` : `${game}.tips.${guest}`;
}
