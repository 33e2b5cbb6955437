// Marks what a tip is about: a dashed line around it, and a pin beside it that takes no taps.

import { h, svg } from "../shared/dom.js";

const PIN = 22;
const CLEARANCE = 4;

export function pinArt() {
  return svg(
    "svg",
    { class: "pin-art", viewBox: "0 0 22 22", "aria-hidden": true },
    svg("path", { d: "M11 21C8 17 3.5 13.5 3.5 8.5a7.5 7.5 0 0 1 15 0c0 5-4.5 8.5-7.5 12.5z" }),
    svg("circle", { cx: 11, cy: 8.5, r: 2.75 }),
  );
}

/**
 * @param {HTMLElement} page
 * @param {AbortSignal} signal
 */
export function pointer(page, signal) {
  const pin = h("div", { class: "pin", hidden: true }, pinArt());
  /** @type {Element[]} */
  let targets = [];

  /** Above the first target. If that has scrolled away, at the table's edge, pointing its way. */
  function place() {
    const [target] = targets;
    pin.hidden = !target;
    if (!target) return;
    const box = target.getBoundingClientRect();
    const frame = (target.closest(".board") ?? page).getBoundingClientRect();
    const below = box.top - PIN < frame.top;
    const top = below ? box.bottom + CLEARANCE : box.top - CLEARANCE - PIN;
    const left = box.left + (box.width - PIN) / 2;
    pin.classList.toggle("up", below);
    pin.style.top = `${Math.max(frame.top, Math.min(top, frame.bottom - PIN))}px`;
    pin.style.left = `${Math.max(frame.left, Math.min(left, frame.right - PIN))}px`;
  }

  for (const type of ["scroll", "resize", "transitionend", "animationend"]) {
    window.addEventListener(type, place, { capture: true, passive: true, signal });
  }

  // The prompt bar can still grow after a tip appears, as when the hint button arrives.
  const footKeeper = new ResizeObserver(([{ target: board }]) => {
    board.scrollTop = board.scrollHeight;
    targets[0]?.scrollIntoView({ block: "nearest" });
  });
  signal.addEventListener("abort", () => footKeeper.disconnect());

  const scroll = () => targets[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });

  return {
    pin,
    scroll,
    /** @param {Element[]} elements */
    pointAt(elements) {
      for (const target of targets) target.classList.remove("pointed-at");
      targets = elements;
      for (const target of targets) target.classList.add("pointed-at");
      place();
    },
    /**
     * A small phone loses the table's foot, where the hand lies, to the tip. If the table is only
     * about that much too tall, its head gives way instead.
     * @param {number} height the tip's
     */
    makeRoom(height) {
      const board = page.querySelector(".board");
      footKeeper.disconnect();
      if (board && board.scrollHeight - board.clientHeight <= 2.5 * height) {
        footKeeper.observe(board);
      }
    },
    reveal() {
      scroll();
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      pin.animate({ scale: [1, 1.8, 1] }, { duration: 400, iterations: 2 });
    },
  };
}
