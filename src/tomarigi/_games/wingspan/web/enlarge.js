// The enlarged bird card: a page of the field guide that floats beside a card and takes no taps.

import { h } from "../../shared/dom.js";
import { float } from "../../shared/float.js";
import { fieldPage } from "./field-page.js";

/** @import { Scene } from "./types.js" */
/** @typedef {{ scene: Scene, id: string }} Subject */

const DELAY_MS = 450;
const GAP = 8;

/** @type {HTMLElement | undefined} */
let shown;
/** @type {HTMLElement | undefined} */
let source;
let timer = 0;
let finger = false;
let held = false;

export function shrink() {
  clearTimeout(timer);
  shown?.remove();
  shown = undefined;
}

/** A card that leaves the table sends no `pointerleave`. */
export function shrinkIfGone() {
  if (shown && !source?.isConnected) shrink();
}

/**
 * Any tap, scroll or Escape puts the enlarged card away.
 * @param {AbortSignal} signal
 */
export function shrinkOnInput(signal) {
  for (const type of ["pointerdown", "wheel", "touchmove", "keydown"]) {
    document.addEventListener(type, shrink, { capture: true, passive: true, signal });
  }
}

/**
 * The listeners that enlarge a card that the mouse or the keyboard rests on, or that a finger holds.
 * @param {Subject} subject
 * @param {() => unknown} onTap
 */
export function enlarging(subject, onTap) {
  /** @param {Event} event */
  const cardOf = (event) => /** @type {HTMLElement} */ (event.currentTarget);
  /** @param {Event} event */
  const soon = (event) => {
    const card = cardOf(event);
    clearTimeout(timer);
    timer = setTimeout(() => {
      held = finger;
      if (card.isConnected) enlarge(card, subject);
    }, DELAY_MS);
  };
  return {
    onpointermove: (/** @type {PointerEvent} */ event) => {
      if (event.pointerType === "mouse" && !shown) soon(event);
    },
    onpointerleave: (/** @type {PointerEvent} */ event) => {
      if (event.pointerType === "mouse") shrink();
    },
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      finger = event.pointerType !== "mouse";
      held = false;
      if (finger) soon(event);
    },
    onpointerup: () => clearTimeout(timer),
    onpointercancel: () => clearTimeout(timer),
    onkeyup: (/** @type {KeyboardEvent} */ event) => {
      finger = held = false;
      if (event.key === "Tab") soon(event);
    },
    oncontextmenu: (/** @type {Event} */ event) => {
      if (finger) event.preventDefault();
    },
    // Lifting the finger after a long press must not also pick or open the card.
    onclick: () => held || onTap(),
  };
}

/**
 * @param {HTMLElement} card
 * @param {Subject} subject
 */
function enlarge(card, { scene, id }) {
  shrink();
  source = card;
  shown = h(
    "div",
    { class: "wingspan enlarged", "aria-hidden": true },
    fieldPage(scene, id, h("h3", {}, scene.catalogue.birds[id].name)),
  );
  document.body.append(shown);
  float(shown);
  place(shown, card.getBoundingClientRect());
}

/**
 * Above the card where there is room, or else beside it, or else on its roomier side.
 * @param {HTMLElement} element
 * @param {DOMRect} card
 */
function place(element, card) {
  const { offsetWidth: width, offsetHeight: height } = element;
  // The page's own padding is what keeps it clear of a notch.
  const side = GAP + parseFloat(getComputedStyle(document.body).paddingLeft);
  /** @type {(at: number, most: number, edge: number) => string} */
  const within = (at, most, edge) => `${Math.max(edge, Math.min(at, most - edge))}px`;
  const above = card.top - GAP - height;
  const beside = [card.right + GAP, card.left - GAP - width].find(
    (left) => above < GAP && left >= side && left + width <= innerWidth - side,
  );
  const clear = card.top > innerHeight - card.bottom ? above : card.bottom + GAP;
  const top = beside === undefined ? clear : card.top + (card.height - height) / 2;
  const left = beside ?? card.left + (card.width - width) / 2;
  element.style.left = within(left, innerWidth - width, side);
  element.style.top = within(top, innerHeight - height, GAP);
}
