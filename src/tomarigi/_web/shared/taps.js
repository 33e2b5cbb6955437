// A double tap counts once. Its second half, like a repeated key, is stopped here before any
// control hears it, since by then something else may lie under the finger.
//
// A button on which quick taps do add up, such as a bird that is given eggs, has `data-repeats`.

import { recall } from "./storage.js";

export const DOUBLE_TAP_MS = 500;
// Nobody reads a question and answers it sooner than this.
const GLANCE_MS = 250;
const FINGER_PX = 32;

/**
 * @typedef {object} Tap
 * @property {{ x: number, y: number } | null} spot null for a key
 * @property {number} until when another at the same spot stops being its second half
 * @property {Element | null} button
 * @property {string | null} repeats what it did, if that may be done again at once
 * @property {Element | null} screen the page or the sheet that was on top
 */

/** @type {Tap | null} */
let last = null;
let press = { at: 0, key: "", used: false };

/** In milliseconds. A program that plays by tapping stores 0, and then every tap counts. */
export function doubleTapLength() {
  return recall("doubleTap", DOUBLE_TAP_MS);
}

/** @param {() => void} onDropped called if what was dropped may have been meant */
export function guardTaps(onDropped) {
  const first = { capture: true };
  addEventListener("pointerdown", ({ timeStamp }) => begin(timeStamp, ""), first);
  addEventListener("keydown", onKey, first);
  // Nor may it take the focus from a sheet that the first half opened.
  addEventListener("mousedown", (event) => isSecondHalf(event) && event.preventDefault(), first);
  addEventListener("click", (event) => onClick(event, onDropped), first);
}

/**
 * Marks the last tap as heard, and keeps its spot shut until the reply has been seen.
 * @template Reply
 * @param {Promise<Reply>} reply to the request that the tap sent
 */
export function awaitReply(reply) {
  const tap = last;
  if (!tap) return reply;
  const { until, button } = tap;
  tap.until = Infinity;
  button?.classList.add("sent");
  return reply.finally(() => {
    tap.until = Math.max(until, performance.now() + GLANCE_MS);
    button?.classList.remove("sent");
  });
}

/** For a tap that picks a card up, which a slow second half would put down, or play. */
export function allowForSlowTap() {
  if (last) last.until = performance.now() + 1.5 * doubleTapLength();
}

/**
 * Whether one more tap where the last one was would land on it, or nearly.
 * @param {Element} element
 */
export function isUnderFinger(element) {
  if (!last?.spot) return false;
  const { x, y } = last.spot;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;
}

/**
 * @param {number} at
 * @param {string} key
 */
function begin(at, key) {
  // Another key in between, such as Tab, shows that the next Enter is a choice of its own.
  if (key !== press.key && last && !last.spot) last = null;
  press = { at, key, used: false };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!event.repeat) {
    begin(event.timeStamp, event.key);
  } else if (["Enter", " "].includes(event.key) && buttonOf(event)) {
    event.preventDefault();
  }
}

/**
 * @param {MouseEvent} event
 * @param {() => void} onDropped
 */
function onClick(event, onDropped) {
  // A label passes its click on to its input.
  if (press.used && event.target instanceof HTMLInputElement) return;
  const tap = tapOf(event);
  if (isSecondHalf(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    const couldRepeat = ".lit:not(.sent, .pending, [aria-pressed], [aria-haspopup])";
    if (tap.button === last?.button && tap.button?.matches(couldRepeat)) onDropped();
  } else {
    last = tap;
  }
  press.used = true;
}

/**
 * @param {MouseEvent} event
 * @returns {Tap}
 */
function tapOf(event) {
  const button = buttonOf(event);
  return {
    spot: event.detail > 0 ? { x: event.clientX, y: event.clientY } : null,
    until: event.timeStamp + doubleTapLength(),
    button,
    repeats: button?.hasAttribute("data-repeats")
      ? `${button.getAttribute("data-key")} ${button.getAttribute("data-move")}`
      : null,
    screen: topScreen(),
  };
}

/** @param {MouseEvent} event */
function isSecondHalf(event) {
  const at = press.used ? event.timeStamp : press.at;
  if (!last || at >= last.until || !doubleTapLength() || !isGuarded(event)) return false;
  const { spot, button, repeats } = tapOf(event);
  if (repeats && repeats === last.repeats) return false;
  if (!spot || !last.spot) return spot === last.spot;
  const near = Math.hypot(spot.x - last.spot.x, spot.y - last.spot.y) < FINGER_PX;
  // A button that was drawn anew, or has shifted, is still the one that the finger was after.
  const key = button?.getAttribute("data-key");
  return near || Boolean(key && key === last.button?.getAttribute("data-key"));
}

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

function topScreen() {
  return [...document.querySelectorAll(".page, dialog[open]")].at(-1) ?? null;
}

/**
 * Where a game is set up or played. Elsewhere, as on a score sheet's counters and a replay's steps,
 * quick taps add up, unless the first has brought up another page or sheet.
 * @param {Event} event
 */
function isGuarded({ target }) {
  if (target instanceof HTMLInputElement && target.type === "text") return false;
  const onBoard = target instanceof Element && target.closest(".board");
  const elsewhere = !onBoard && !document.querySelector(".table-page, .start");
  return !elsewhere || topScreen() !== last?.screen;
}
