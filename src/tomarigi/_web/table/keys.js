// The keyboard at a table: a letter for each zone, and arrows from one thing to its neighbour.

import { byKey, h } from "../shared/dom.js";
import { isShown } from "../shared/shown.js";
import { recall } from "../shared/storage.js";
import { t } from "./words.js";

/** @import { Shortcut } from "../shared/types.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {() => Shortcut[]} */
let ofTheGame = () => [];

/** @returns {Shortcut[]} */
function shortcuts() {
  return [
    { key: "n", name: t("nextTarget"), zone: ".board button.lit" },
    { key: "p", name: t("promptButtons"), zone: ".prompt-bar button:enabled" },
    ...ofTheGame(),
    { key: "u", name: t("undo"), press: "undo" },
    { key: "l", name: t("log"), press: "log" },
    { key: "?", name: t("settings"), press: "settings" },
  ];
}

export function shortcutList() {
  const rows = [{ key: "← ↑ → ↓", name: t("arrows") }, ...shortcuts()];
  rows.push({ key: "Esc", name: t("callOff") });
  return h(
    "dl",
    { class: "shortcuts" },
    rows.map(({ key, name }) => [h("dt", {}, h("kbd", {}, key.toUpperCase())), h("dd", {}, name)]),
  );
}

/**
 * @param {() => Shortcut[]} gameShortcuts
 * @param {AbortSignal} signal
 */
export function listenToKeys(gameShortcuts, signal) {
  ofTheGame = gameShortcuts;
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const from = document.activeElement;
  const busy = document.querySelector("dialog[open]") || from?.matches("input, select, textarea");
  if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  const shortcut = shortcuts().find(({ key }) => key === event.key.toLowerCase());
  if (arrow && from?.matches(".board button")) {
    neighbour(from, arrow)?.focus();
  } else if (!shortcut || !recall("shortcuts", true)) {
    return;
  } else if (shortcut.zone) {
    nextOf(reachable(shortcut.zone), event.shiftKey)?.focus();
  } else if (shortcut.press) {
    // An undo in the pause calls off the move that is waiting.
    const pausing = shortcut.press === "undo" && byKey(document, "call-off");
    if (!event.repeat) (pausing || byKey(document, shortcut.press))?.click();
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {string} selector */
function reachable(selector) {
  const found = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  return found.filter((element) => !element.matches('button[tabindex="-1"]') && isShown(element));
}

/**
 * A zone is entered at what is lit, and its letter then steps round it.
 * @param {HTMLElement[]} things
 * @param {boolean} backwards
 */
function nextOf(things, backwards) {
  const at = things.findIndex((thing) => thing === document.activeElement);
  if (at < 0) return things.find((thing) => thing.matches(".lit")) ?? things.at(0);
  return things.at((at + (backwards ? -1 : 1)) % things.length);
}

/**
 * The nearest button in a direction, counting a step aside as longer than a step ahead.
 * @param {Element} from
 * @param {number[]} direction
 */
function neighbour(from, [x, y]) {
  const here = from.getBoundingClientRect();
  const candidates = reachable(".board button").flatMap((button) => {
    const there = button.getBoundingClientRect();
    const gapX = Math.max(there.left - here.right, here.left - there.right);
    const gapY = Math.max(there.top - here.bottom, here.top - there.bottom);
    const dx = (there.left + there.right - here.left - here.right) / 2;
    const dy = (there.top + there.bottom - here.top - here.bottom) / 2;
    const [ahead, aside, off] = x ? [gapX, gapY, dy] : [gapY, gapX, dx];
    const beyond = dx * x + dy * y > 0 && ahead > -8;
    return beyond ? { button, far: ahead + 4 * Math.max(0, aside) + Math.abs(off) / 20 } : [];
  });
  return candidates.sort((a, b) => a.far - b.far).at(0)?.button;
}
