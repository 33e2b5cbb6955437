// Where a move is on the table, so that the coach can point at it.

/** @type {Record<string, string>} */
const ACTIONS = { "gain food": "forest", "lay eggs": "grassland", "draw cards": "wetland" };

/**
 * @param {string} move
 * @returns {string[]} a selector for each thing that the move is about
 */
export function thingsOf(move) {
  /** @param {string[]} keys */
  const keyed = (...keys) => keys.map((key) => `[data-key="${key}"]`).join();
  const [verb, subject = "", last] = move.split(" ");
  if (move in ACTIONS) return [keyed(`action:${ACTIONS[move]}`)];
  if (move === "draw deck") return [keyed("deck")];
  switch (verb) {
    case "play":
      return [keyed(`bird:${subject}`), keyed(`slot:${last}`)];
    case "move":
      return [keyed(`slot:${subject}`)];
    case "take":
      return [keyed(`die:${subject}:0`)];
    case "start":
      return [keyed(`player:${subject}`)];
    case "pay":
      return last ? [keyed(`bird:${last}`)] : subject.split("+").map((one) => keyed(`food:${one}`));
    case "skip":
    case "reroll":
    case "cache":
      return [`[data-move="${move}"]`];
    default:
      return [keyed(`bird:${subject}`, `food:${subject}`, `bonus:${subject}`)];
  }
}
