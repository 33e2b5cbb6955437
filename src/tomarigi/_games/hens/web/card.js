// A card's face and back, and its description in words.

import { h } from "../../shared/dom.js";
import { coopArt, eggArt, henArt, medalArt } from "./art.js";
import { t } from "./words.js";

/** @import { Card, Catalogue } from "./types.js" */

/**
 * @param {Card | null} card null for the back, which is a coop
 * @param {Catalogue} catalogue
 * @param {string} [place] names where it lies, so that it can travel there
 */
export function cardFace(card, catalogue, place) {
  const props = { "aria-hidden": true, "data-piece": place, "data-card": card?.id };
  if (!card) return h("span", { class: "hens-card coop", ...props }, coopArt());
  return h(
    "span",
    { class: `hens-card breed-${card.colour}`, ...props },
    henArt(card.colour),
    h("span", { class: "hens-value" }, card.value),
    h("span", { class: "hens-eggs" }, Array.from({ length: card.eggs }, eggArt)),
    h("span", { class: "hens-medals" }, Array.from({ length: card.medals }, medalArt)),
    h("span", { class: "hens-breed" }, catalogue.breeds[card.colour].name),
  );
}

/**
 * @param {Card} card
 * @param {Catalogue} catalogue
 */
export function cardName({ colour, value }, { breeds }) {
  return t("cardName", { colour: breeds[colour].colour, breed: breeds[colour].name, value });
}

/**
 * @param {Card | null} card
 * @param {Catalogue} catalogue
 */
export function cardLabel(card, catalogue) {
  if (!card) return t("coop");
  const { eggs, medals } = card;
  return t(medals ? "cardWithMedals" : "card", { name: cardName(card, catalogue), eggs, medals });
}

/**
 * A button's name for a screen reader, where the eye gets a picture.
 * @param {string} text
 */
export function spoken(text) {
  return h("span", { class: "visually-hidden" }, text);
}
