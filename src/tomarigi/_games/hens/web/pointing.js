// Where a move is on the table, so that the coach can point at it.

/**
 * @param {string} move
 * @param {number} seat
 * @returns {string[]} a selector for each thing that the move is about
 */
export function thingsOf(move, seat) {
  const [verb, ...rest] = move.split(" ");
  const cell = `.hens-yard [data-key="ground ${seat} ${rest.at(-1)}"]`;
  const card = `.hens-hand [data-key^="hand ${rest[0]} ${rest[1]} "]`;
  if (verb === "draw") return [`[data-key="${rest.join(" ")}"]`];
  if (verb === "rooster") return [cell];
  return verb === "discard" ? [card] : [card, cell];
}
