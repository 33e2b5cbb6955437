// The picture on a bird card: a body plan (plans/), dressed in a species' plumage (plumage/).

import { drawBird } from "./bird.js";
import { readSpecies } from "./species.js";

/** @type {Map<string, SVGElement>} */
const drawn = new Map();
let copies = 0;

/** It draws its bird once it is on the page, so that one that a patch discards costs nothing. */
class BirdPortrait extends HTMLElement {
  static observedAttributes = ["bird"];

  connectedCallback() {
    if (!this.hasChildNodes()) this.append(drawing(this.getAttribute("bird") ?? ""));
  }

  attributeChangedCallback() {
    this.replaceChildren();
    if (this.isConnected) this.connectedCallback();
  }
}
customElements.define("bird-portrait", BirdPortrait);

/** @param {string} birdId */
export function portrait(birdId) {
  const element = document.createElement("bird-portrait");
  element.setAttribute("bird", birdId);
  element.style.display = "contents";
  return element;
}

/**
 * Draws a bird on a transparent 120 by 100 ground.
 * @param {string} birdId
 */
export function drawing(birdId) {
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
