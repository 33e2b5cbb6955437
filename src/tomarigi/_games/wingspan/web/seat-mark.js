import { h } from "../../shared/dom.js";

/**
 * A player's marker, which has a shape of its own as well as a colour.
 * @param {number} seat
 * @param {number} [count] written on it
 */
export function seatMark(seat, count) {
  return h("span", { class: ["seat-mark", `seat-${seat}`], "aria-hidden": true }, count);
}
