// The draft's picks, which this browser keeps for each seat until they are confirmed.

import { recall, remember } from "../../shared/storage.js";

/** @import { Picks, Scene } from "./types.js" */

const STORE = "wingspan.drafts";
const MOST_KEPT = 20;

/** @returns {{ table: string, seat: number | null, picks: Picks }[]} */
const drafts = () => recall(STORE, []);

/** @param {Scene} scene */
export function rememberPicks({ table, picks: { birds, foods, bonus } }) {
  const { id, seat } = table;
  const others = drafts().filter((draft) => draft.table !== id || draft.seat !== seat);
  const picked = { table: id, seat, picks: { birds, foods, bonus } };
  remember(STORE, [picked, ...others].slice(0, MOST_KEPT));
}

/**
 * What was picked before a reload, a hand-over or an undo.
 * @param {Scene["table"]} table
 * @returns {Picks}
 */
export function recallPicks({ id, seat, view }) {
  if (view.phase !== "draft") return {};
  return drafts().find((draft) => draft.table === id && draft.seat === seat)?.picks ?? {};
}
