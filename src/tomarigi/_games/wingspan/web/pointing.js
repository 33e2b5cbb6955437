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
  if (move.startsWith("spend token")) return [keyed(`reset:${move.split(" ").at(-1)}`)];
  if (/^(roll outside|steal|waive|place|reset|refill) /.test(move))
    return [`[data-move="${move}"]`];
  if (/^(cache on|tuck behind) /.test(move)) return [keyed(`bird:${last}`)];
  switch (verb) {
    case "play":
      return [
        keyed(`bird:${subject}`),
        `${keyed(`slot:${last}`)},.${last}:not(:has(button.space)) > .action`,
      ];
    case "move":
      return [
        `${keyed(`pass:${subject}`)},.layout:not(:has(.their-row)) ${keyed(`slot:${subject}`)}`,
      ];
    case "token":
      return [keyed(`space:${subject}`)];
    case "take":
    case "roll":
    case "remove":
      return [keyed(`die:${subject}:0`)];
    case "start":
    case "choose":
      return [
        keyed(
          `player:${subject}`,
          `action:${subject}`,
          move,
          ...(subject === "1" ? ["automa"] : []),
        ),
      ];
    case "pay":
      return last ? [keyed(`bird:${last}`)] : subject.split("+").map((one) => keyed(`food:${one}`));
    case "skip":
    case "reroll":
      return [`[data-move="${move}"]`];
    case "cache":
      return [subject ? keyed(`food:${subject}`) : `[data-move="${move}"]`];
    default:
      return [keyed(`bird:${subject}`, `food:${subject}`, `bonus:${subject}`)];
  }
}
