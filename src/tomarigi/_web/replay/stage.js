// A game's own board, showing one moment of a record through one seat's eyes.

import { h } from "../shared/dom.js";
import { request } from "../shell/api.js";
import { loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { namesOf } from "../shell/seats.js";
import { t } from "./words.js";

/** @import { Bar, Board, Table, View } from "../shared/types.js" */

/** @typedef {Table & { view: View, last_move: string[] }} Moment */
/**
 * @typedef {object} Hands what the board may do
 * @property {(moves: string[]) => Promise<boolean>} play
 * @property {(bar: Bar) => void} [setBar] with none, nothing is lit
 */

/**
 * @param {string} id
 * @param {number} moment
 * @param {number} seat
 * @returns {Promise<Moment>}
 */
export function lookBack(id, moment, seat) {
  return request(`replays/${id}/${moment}?seat=${seat}`);
}

/** @param {AbortSignal} signal */
export function stage(signal) {
  const element = h("div", { class: "stage" });
  /** @type {{ seat: number | null, board: Board } | null} */
  let mounted = null;
  signal.addEventListener("abort", () => mounted?.board.unmount?.());

  /**
   * @param {Moment} table
   * @param {Hands} hands
   */
  async function draw(table, { play, setBar }) {
    const [module, catalogue] = await Promise.all([
      loadGame(table.game),
      loadCatalogue(table.game),
    ]);
    if (signal.aborted) return;
    if (mounted?.seat !== table.seat) {
      mounted?.board.unmount?.();
      const root = h("div", { class: "board" });
      element.replaceChildren(root);
      mounted = { seat: table.seat, board: module.mount(root) };
    }
    const moves = setBar ? table.moves : [];
    mounted.board.draw({
      table: { ...table, moves },
      catalogue,
      names: namesOf(table),
      legal: new Map(moves.map(({ move, label }) => [move, label])),
      play: (move) => play([move]),
      playAll: play,
      setHabit: async () => (notify(t("noHabits")), false),
      setBar: setBar ?? (() => {}),
      notify,
    });
  }

  return { element, draw };
}
