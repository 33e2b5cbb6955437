// The picture on a bird card: a body plan (plans/), dressed in a species' plumage (plumage/).

import { drawBird } from "./bird.js";
import { hasPlumage, loadExpansions, readSpecies } from "./species.js";

/** @import { Bird } from "../types.js" */

/** @type {Map<string, SVGElement>} */
const drawn = new Map();
let copies = 0;

/** It draws its bird once it is on the page, so that one that a patch discards costs nothing. */
class BirdPortrait extends HTMLElement {
  static observedAttributes = ["bird", "beak"];

  connectedCallback() {
    const bird = this.getAttribute("bird") ?? "";
    const draw = () => {
      if (this.hasChildNodes() || this.getAttribute("bird") !== bird) return;
      this.append(drawing(bird, this.getAttribute("beak") ?? "right"));
    };
    if (hasPlumage(bird)) draw();
    // Without its table, a plain bird still shows which way the beak points.
    else loadExpansions().then(draw, draw);
  }

  attributeChangedCallback() {
    this.replaceChildren();
    if (this.isConnected) this.connectedCallback();
  }
}
customElements.define("bird-portrait", BirdPortrait);

/**
 * @param {string} birdId
 * @param {Pick<Bird, "beak">} bird
 */
export function portrait(birdId, { beak }) {
  const element = document.createElement("bird-portrait");
  element.setAttribute("bird", birdId);
  element.setAttribute("beak", beak);
  element.style.display = "contents";
  return element;
}

/**
 * Draws a bird on a transparent 120 by 100 ground. Goals count beaks, so it faces as its card does.
 * @param {string} birdId
 * @param {string} beak
 */
function drawing(birdId, beak) {
  const key = `${hasPlumage(birdId) ? birdId : ""} ${beak}`;
  const original = drawn.get(key) ?? drawBird(readSpecies(birdId), beak);
  drawn.set(key, original);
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
