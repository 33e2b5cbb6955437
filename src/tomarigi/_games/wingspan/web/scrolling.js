// On a small screen the table scrolls, and should show what the player is asked to tap.

import { prefersStillness } from "../../shared/motion.js";

/**
 * Shows the whole zone if the targets share one, and otherwise at least one target.
 * @param {NodeListOf<Element>} targets
 */
export function bringIntoSight(targets) {
  const hidden = [...targets].filter((target) => !isInSight(target));
  if (hidden.length === 0) return;
  const behavior = prefersStillness() ? "auto" : "smooth";
  const zones = new Set([...targets].map((target) => target.closest(".layout > *")));
  const [zone] = zones;
  const view = zone?.closest(".board");
  if (zones.size === 1 && zone && view && zone.clientHeight < roomIn(view)) {
    zone.scrollIntoView({ block: "nearest", behavior });
  } else if (hidden.length === targets.length) {
    hidden[0].scrollIntoView({ block: "center", behavior });
  }
}

/**
 * Its height, less what stays in sight at its top.
 * @param {Element} board
 */
function roomIn(board) {
  return board.clientHeight - (parseFloat(getComputedStyle(board).scrollPaddingTop) || 0);
}

/** @param {Element} element */
function isInSight(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  // A bird's button is drawn at the foot of the room that it keeps for a finger.
  const down = element.matches(".deed") ? 0.85 : 0.5;
  return element.contains(document.elementFromPoint(left + width / 2, top + height * down));
}
