// A tap that was made while the one before it was still on its way to the server.

import { gameOf } from "../shell/games.js";

/** @import { Table } from "../shared/types.js" */

/**
 * It answered a question that has gone. It still counts as more of the same, such as a piece on
 * a second card, but never as the answer to something else, such as a power's piece.
 * @param {string[]} tapped its moves
 * @param {string[]} earlier the moves of the tap before
 * @param {Table | null} seen the table as it was tapped
 * @param {Table} table
 * @returns {string[] | null} the moves that are left to make
 */
export function stillMeant(tapped, earlier, seen, table) {
  if (seen?.decision === table.decision) return tapped;
  const move = tapped.at(-1) ?? "";
  const [verb, object] = move.split(" ");
  const { asker } = gameOf(table.game);
  const more =
    object !== undefined &&
    earlier.at(-1)?.startsWith(`${verb} `) &&
    `${tapped.slice(0, -1)}` === `${earlier.slice(0, -1)}` &&
    seen?.view?.turn === table.view?.turn &&
    asker?.(seen?.view) === asker?.(table.view) &&
    table.moves.some((offer) => offer.move === move);
  return more ? [move] : null;
}
