// Pieces travel from where they were to where they go. The table is redrawn at once and takes taps
// at once: what flies is a copy, in a layer that takes none.

import { h } from "./dom.js";

/**
 * Where the pieces of one redraw come from and go to. A piece that is there both before and after,
 * under the same `data-piece` or else `data-key`, needs neither.
 * @typedef {object} Routes
 * @property {(piece: HTMLElement, gone: HTMLElement[]) => Element | null | undefined} from for a new
 *   piece: a place, one of the pieces that have gone, or the piece itself to appear where it is
 * @property {(piece: HTMLElement) => Element | null | undefined} to for a piece that has gone
 */

const TRAVEL_MS = 340;
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
/** A shift of fewer pixels is only the layout settling. */
const NUDGE = 6;

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {HTMLElement} root
 * @param {object} game
 * @param {string} game.pieces selects what can travel
 * @param {string} game.zones within one of these a piece slides, and between them it flies
 * @param {string} game.scope the class under which the game's styles apply
 * @returns {(redraw: () => void, routes: Routes) => void}
 */
export function motion(root, { pieces, zones, scope }) {
  /** @type {Map<string, number>} when each flying piece lands */
  const landings = new Map();

  function survey() {
    const found = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(pieces));
    return new Map(
      [...found]
        .filter((element) => element.offsetWidth > 0)
        .map((element) => [
          element.dataset.piece ?? element.dataset.key ?? "",
          {
            element,
            box: element.getBoundingClientRect(),
            zone: element.closest(zones),
          },
        ]),
    );
  }

  return (redraw, routes) => {
    if (prefersStillness() || document.hidden || !root.hasChildNodes()) return redraw();
    const before = survey();
    redraw();
    const after = survey();
    const gone = new Map(
      [...before].flatMap(([name, { element, box }]) => (after.has(name) ? [] : [[element, box]])),
    );
    /** @type {(() => void)[]} started only after all the measuring, to lay the page out once */
    const starts = [];
    /** @type {Element[]} */
    const moving = [];

    for (const [name, { element, box, zone }] of after) {
      if (moving.some((carrier) => carrier.contains(element))) continue;
      const old = before.get(name);
      const stillFlying = (landings.get(name) ?? 0) - performance.now();
      if (old && old.zone === zone) {
        if (stillFlying > 0) starts.push(() => hide(element, stillFlying));
        else if (apart(old.box, box)) starts.push(() => slide(element, old.box, box));
        else continue;
      } else {
        const source = old ? null : routes.from(element, [...gone.keys()]);
        const taken = source instanceof HTMLElement ? gone.get(source) : undefined;
        const origin = old?.box ?? taken ?? source?.getBoundingClientRect();
        if (!origin?.width) continue;
        if (source instanceof HTMLElement) gone.delete(source);
        if (source === element) {
          starts.push(() => tumble(element));
        } else {
          landings.set(name, performance.now() + TRAVEL_MS);
          starts.push(() => {
            fly(element, box, [pose(origin, box), {}], scope);
            hide(element, TRAVEL_MS);
          });
        }
      }
      moving.push(element);
    }
    for (const [element, box] of gone) {
      const end = routes.to(element)?.getBoundingClientRect();
      if (!end?.width) continue;
      const away = [{}, { opacity: 1, offset: 0.8 }, { ...pose(end, box), opacity: 0 }];
      starts.push(() => fly(element, box, away, scope));
    }
    for (const start of starts) start();
  };
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y) >= NUDGE;
}

/**
 * What puts a piece that lies in `box` over the middle of `place`, at a size to fit it.
 * @param {DOMRect} place
 * @param {DOMRect} box
 */
function pose(place, box) {
  const x = place.x + place.width / 2 - box.x - box.width / 2;
  const y = place.y + place.height / 2 - box.y - box.height / 2;
  const scale = Math.min(place.width / box.width, place.height / box.height, 1.6);
  return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
}

/**
 * @param {HTMLElement} piece
 * @param {DOMRect} from
 * @param {DOMRect} box
 */
function slide(piece, from, box) {
  piece.animate([pose(from, box), { transform: "none" }], { duration: TRAVEL_MS, easing: EASING });
}

/** @param {HTMLElement} piece */
function tumble(piece) {
  const thrown = { transform: "translateY(-40%) rotate(-100deg) scale(0.5)", opacity: 0 };
  piece.animate([thrown, {}], { duration: TRAVEL_MS, easing: EASING });
}

/**
 * @param {HTMLElement} piece
 * @param {number} duration
 */
function hide(piece, duration) {
  piece.animate({ opacity: [0, 0] }, duration);
}

/**
 * @param {HTMLElement} piece
 * @param {DOMRect} box
 * @param {Keyframe[]} path
 * @param {string} scope
 */
function fly(piece, { x, y, width, height }, path, scope) {
  const copy = /** @type {HTMLElement} */ (piece.cloneNode(true));
  copy.classList.remove("lit", "pending", "sent");
  for (const part of [copy, ...copy.querySelectorAll("[data-key]")]) {
    for (const name of ["data-key", "data-move", "aria-pressed"]) part.removeAttribute(name);
  }
  Object.assign(copy.style, { position: "absolute", inset: 0, width: "100%", height: "100%" });
  const flight = h("div", { class: ["flight", scope], inert: true }, copy);
  const [left, top, wide, high] = [x, y, width, height].map((length) => `${length}px`);
  Object.assign(flight.style, { left, top, width: wide, height: high });
  document.body.append(flight);
  flight.animate(path, { duration: TRAVEL_MS, easing: EASING }).onfinish = () => flight.remove();
}
