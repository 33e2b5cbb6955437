// The picture on a bird card: a body plan (plans/), dressed in a species' plumage (plumage/).

import { drawBird } from "./bird.js";
import { readSpecies } from "./species.js";

/** @type {Map<string, SVGElement>} */
const drawn = new Map();
/**
 * The next copy of each bird shown so far, made while idle so that a tap need not wait for it.
 * @type {Map<string, SVGElement>}
 */
const spares = new Map();
const whenIdle = globalThis.requestIdleCallback ?? setTimeout;
let copies = 0;

/**
 * Draws a bird on a transparent 120 by 100 ground.
 * @param {string} birdId
 * @returns {SVGElement}
 */
export function portrait(birdId) {
  const picture = spares.get(birdId) ?? copy(birdId);
  spares.delete(birdId);
  whenIdle(() => spares.has(birdId) || spares.set(birdId, copy(birdId)));
  return picture;
}

/** @param {string} birdId */
function copy(birdId) {
  const original = drawn.get(birdId) ?? drawBird(readSpecies(birdId));
  drawn.set(birdId, original);
  const picture = /** @type {SVGElement} */ (original.cloneNode(true));
  picture.dataset.portrait = birdId;
  giveOwnIds(picture);
  return picture;
}

/**
 * Copies that shared an id would lose their outline and light whenever the first was hidden.
 * @param {SVGElement} picture
 */
function giveOwnIds(picture) {
  copies += 1;
  for (const definition of picture.querySelectorAll("[id]")) {
    const link = `url(#${definition.id})`;
    definition.id = `portrait-${copies}-${definition.id}`;
    const attribute = definition.tagName === "clipPath" ? "clip-path" : "fill";
    for (const user of picture.querySelectorAll(`[${attribute}="${link}"]`)) {
      user.setAttribute(attribute, `url(#${definition.id})`);
    }
  }
}
