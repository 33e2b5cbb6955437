// The guide's pictures, laid out from the table's own pieces.

import { h } from "../../../shared/dom.js";
import { words } from "../../../shared/i18n.js";
import { birdCard } from "../bird-card.js";
import { icon, icons } from "../icons.js";
import { FOODS, HABITATS, ROWS } from "../pieces.js";
import { t, term } from "../words.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Catalogue, Scene } from "../types.js" */

const caption = words({
  play: { en: "Play a bird", ja: "鳥カードをプレイ" },
  habitats: { en: "Where it lives", ja: "生息地" },
  cost: { en: "Food cost", ja: "餌コスト" },
  points: { en: "Points", ja: "勝利点" },
  nest: { en: "Nest type", ja: "巣の種類" },
  eggs: { en: "Egg limit", ja: "卵の配置上限" },
  power: { en: "Power", ja: "能力" },
  birds: { en: "Birds in the row", ja: "生息地にいる鳥の数" },
  turns: { en: "Turns", ja: "手番" },
  places: { en: "1st / 2nd / 3rd", ja: "1位 / 2位 / 3位" },
});

const TURNS = [8, 7, 6, 5];
/** @type {Record<string, string>} */
const PART_ICONS = { birds: "points", goals: "check", eggs: "egg" };

/**
 * A card as it looks to someone who holds no bonus card.
 * @param {Catalogue} catalogue
 * @param {string} id
 */
function card(catalogue, id) {
  const scene = { catalogue, view: { players: [{}] }, seat: 0, picks: {} };
  return h("span", { class: "bird" }, birdCard(/** @type {Scene} */ (scene), id));
}

/** @param {[picture: Child, text: string][]} entries */
function legend(entries) {
  const items = entries.map(([picture, text]) => h("li", {}, h("span", {}, picture), text));
  return h("ul", { class: "legend" }, items);
}

export function actions() {
  const gains = {
    forest: FOODS.slice(0, 3).map((food) => h("span", { class: "die" }, icon(food))),
    grassland: icons("egg", 3),
    wetland: icons("card", 3),
  };
  /** @type {(name: string, text: string, things: Child) => HTMLElement} */
  const action = (name, text, things) =>
    h("li", { class: `on-${name}` }, icon(name), h("b", {}, text), things);
  return h(
    "ul",
    { class: "four-actions" },
    action("bird", caption("play"), icon("points")),
    HABITATS.map((habitat) => action(habitat, t(`${habitat}Action`), gains[habitat])),
  );
}

/** @param {Catalogue} catalogue */
export function anatomy(catalogue) {
  const id = "northern_cardinal";
  const { habitats, cost, points, nest, timing } = catalogue.birds[id];
  return h(
    "div",
    { class: "card-row" },
    card(catalogue, id),
    legend([
      [habitats.map(icon), caption("habitats")],
      [[points, icon("points")], caption("points")],
      [cost.map(icon), caption("cost")],
      [icon(nest), caption("nest")],
      [icons("egg-space", 2), caption("eggs")],
      [icon(timing), caption("power")],
    ]),
  );
}

/** @param {Catalogue} catalogue */
export function rows({ mat }) {
  const lines = HABITATS.map((habitat) => {
    const { gives, takes } = ROWS[habitat];
    const cells = mat[habitat].map(({ amount, trade }) =>
      h(
        "td",
        {},
        h("b", {}, amount, icon(gives)),
        trade && h("small", {}, icon(takes), icon("arrow"), icon(gives)),
      ),
    );
    const name = h("th", { scope: "row", "aria-label": term(habitat) }, icon(habitat));
    return h("tr", { class: `on-${habitat}` }, name, cells);
  });
  const counts = mat.forest.map((_, birds) => h("th", { scope: "col" }, birds));
  return h(
    "table",
    { class: "small-mat" },
    h("caption", {}, caption("birds")),
    h("tr", {}, h("td"), counts),
    lines,
  );
}

/** @param {Catalogue} catalogue */
export function powers(catalogue) {
  const cards = ["mallard", "american_goldfinch", "belted_kingfisher"];
  return h(
    "div",
    { class: "card-row three" },
    cards.map((id) => card(catalogue, id)),
  );
}

/** @param {Catalogue} catalogue */
export function rounds({ green_points: points }) {
  const headings = [caption("turns"), caption("places")];
  return h(
    "table",
    { class: "small-rounds" },
    h(
      "tr",
      {},
      h("td"),
      headings.map((text) => h("th", { scope: "col" }, text)),
    ),
    TURNS.map((turns, index) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, t("round", { n: index + 1 })),
        h("td", { "aria-label": turns }, icons("cube", turns)),
        h("td", {}, points[index].slice(0, 3).join(" / ")),
      ),
    ),
  );
}

/** @param {Catalogue} catalogue */
export function scoring({ parts }) {
  return h(
    "div",
    { class: "score-legend" },
    legend(Object.entries(parts).map(([part, name]) => [icon(PART_ICONS[part] ?? part), name])),
  );
}
