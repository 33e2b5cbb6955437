// The guide's pictures, laid out from the table's own cards.

import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { words } from "../../../shared/i18n.js";
import { coopArt, crownArt, eggArt, henArt, medalArt, roosterArt } from "../art.js";
import { cardFace, cardLabel } from "../card.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Card, Catalogue } from "../types.js" */
/** @typedef {Catalogue & { cards: Record<string, Card> }} Box */

const caption = words({
  value: { en: "Value", ja: "数字" },
  eggs: { en: "Eggs", ja: "卵" },
  medals: { en: "Medals", ja: "メダル" },
  breed: { en: "Breed", ja: "品種" },
  draw: { en: "Draw 2", ja: "2枚引く" },
  place: { en: "Place 1", ja: "1枚出す" },
  discard: { en: "Discard 1", ja: "1枚捨てる" },
  same: { en: "Yes: same breed", ja: "同じ品種は置ける" },
  near: { en: "Yes: 1 apart", ja: "1違いは置ける" },
  neither: { en: "No: neither", ja: "同じ数字は置けない" },
  coop: { en: "Yes: a coop", ja: "鶏小屋は置ける" },
  largest: { en: "Five browns: +{n}", ja: "茶の5羽：+{n}" },
  rooster: { en: "Three reds: +{n}", ja: "赤の3羽：+{n}" },
  medalCount: { en: "{medals} medals: +{n}", ja: "メダル{medals}個：+{n}" },
  oneCoop: { en: "One coop: −1", ja: "鶏小屋1つ：−1" },
});

/** @type {Record<string, () => SVGElement>} */
const ART = { coop: coopArt, crown: crownArt, egg: eggArt, medal: medalArt, rooster: roosterArt };

const EXAMPLE = [
  ["brown 1", "brown 3", "brown 6", "red 5"],
  ["brown 2", "brown 4", "coop", "red 3"],
  ["black 3", "black 5", "grey 4", "red 3"],
].flat();

/** @param {string} name a piece, or the colour of a hen */
export function icon(name) {
  const classes = ["hens-icon", name in ART ? null : `breed-${name}`];
  return h("span", { class: classes }, ART[name]?.() ?? henArt(name));
}

/**
 * @param {Box} box
 * @param {string} name such as "red 5"; anything else is a card's back
 */
function find({ cards }, name) {
  return Object.values(cards).find(({ colour, value }) => `${colour} ${value}` === name) ?? null;
}

/**
 * @param {Box} box
 * @param {string} name
 * @param {Child} [token]
 */
function card(box, name, token) {
  const face = find(box, name);
  const props = { class: "hens-spot", role: "img", "aria-label": cardLabel(face, box) };
  return h("span", props, cardFace(face, box), token);
}

/** @param {[picture: Child, text: string][]} entries */
function legend(entries) {
  const items = entries.map(([picture, text]) => h("li", {}, picture, text));
  return h("ul", {}, items);
}

/**
 * @param {Box} box
 * @param {string[]} names
 * @param {Child} text
 */
function figure(box, names, text) {
  const cards = names.map((name) => card(box, name));
  return h("figure", {}, h("div", {}, cards), h("figcaption", {}, text));
}

/** @param {Box} box */
export function anatomy(box) {
  return h(
    "div",
    { class: "hens-anatomy" },
    card(box, "yellow 2"),
    legend([
      [h("b", { class: "hens-icon" }, 2), caption("value")],
      [icon("egg"), caption("eggs")],
      [icon("medal"), caption("medals")],
      [icon("yellow"), caption("breed")],
    ]),
  );
}

/** @param {Box} box */
export function turn(box) {
  return h(
    "div",
    { class: "hens-steps" },
    figure(box, ["back", "blue 4"], caption("draw")),
    glyph("next"),
    figure(box, ["blue 4"], caption("place")),
    glyph("next"),
    figure(box, ["purple 1"], caption("discard")),
  );
}

/** @param {Box} box */
export function neighbours(box) {
  return h(
    "div",
    { class: "hens-pairs" },
    figure(box, ["blue 2", "blue 6"], [glyph("check"), caption("same")]),
    figure(box, ["blue 2", "red 3"], [glyph("check"), caption("near")]),
    figure(box, ["blue 2", "coop"], [glyph("check"), caption("coop")]),
    figure(box, ["blue 2", "red 2"], [glyph("close"), caption("neither")]),
  );
}

/** @param {Box} box */
export function example(box) {
  const hens = EXAMPLE.flatMap((name) => find(box, name) ?? []);
  /** @param {string} breed */
  const eggsOf = (breed) =>
    hens.reduce((sum, { colour, eggs }) => sum + (colour === breed ? eggs : 0), 0);
  const medals = hens.reduce((sum, hen) => sum + hen.medals, 0);
  const cards = EXAMPLE.map((name) => card(box, name, name === "red 5" && icon("rooster")));
  return h(
    "div",
    { class: "hens-example" },
    h("div", {}, cards),
    legend([
      [icon("crown"), caption("largest", { n: eggsOf("brown") })],
      [icon("rooster"), caption("rooster", { n: eggsOf("red") })],
      [icon("medal"), caption("medalCount", { medals, n: 2 * Math.floor(medals / 3) })],
      [icon("coop"), caption("oneCoop")],
    ]),
  );
}
