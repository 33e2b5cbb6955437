// A bird's page in the field guide: all that is on its card, a line to a fact, and its rulings.

import { h } from "../../shared/dom.js";
import { language } from "../../shared/i18n.js";
import { backdrop, ownBonusCards, wingspanInShort } from "./bird-card.js";
import {
  cacheInWords,
  costInWords,
  eggsInWords,
  habitatsInWords,
  wingspanInWords,
} from "./describe.js";
import { icon, withIcons } from "./icons.js";
import { perchesOf } from "./pieces.js";
import { portrait } from "./portraits/index.js";
import { t, term } from "./words.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Bird, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {Child} [heading]
 */
export function fieldPage(scene, id, heading) {
  const bird = scene.catalogue.birds[id];
  const perch = scene.view.players.flatMap(perchesOf).find((each) => each.bird === id);
  const otherName = language() === "ja" && [h("span", { lang: "en" }, bird.name_en), " · "];
  /** @type {(pictures: Child, text: string) => HTMLElement} */
  const fact = (pictures, text) => h("li", {}, h("span", {}, pictures), text);
  return h(
    "div",
    { class: ["field-page", backdrop(bird)] },
    heading,
    h("p", { class: "latin" }, otherName, h("i", { lang: "la" }, bird.scientific_name)),
    h(
      "div",
      { class: "bird-plate", "aria-hidden": true },
      h("span", { class: "bird-picture" }, portrait(id, bird)),
      h("span", { class: "bird-points" }, bird.points, icon("points")),
      h(
        "span",
        { class: ["bird-wingspan", `beak-${bird.beak}`] },
        icon("wingspan"),
        wingspanInShort(bird),
      ),
    ),
    h("p", { class: "visually-hidden" }, t("points", { n: bird.points })),
    h("p", { class: "visually-hidden" }, wingspanInWords(bird)),
    h(
      "ul",
      { class: "facts" },
      fact(bird.habitats.map(icon), habitatsInWords(bird)),
      fact(bird.cost.length > 0 ? bird.cost.map(icon) : icon("free"), costInWords(bird)),
      fact([icon(bird.nest), icon("egg")], `${eggsInWords(bird, perch)} · ${term(bird.nest)}`),
      scene.catalogue.beaks !== false && fact(icon(`beak-${bird.beak}`), t(`beak-${bird.beak}`)),
      perch?.sideways && fact(icon("sideways"), t("sideways")),
      perch && perch.cached > 0 && fact(icon("cached"), cacheInWords(perch)),
      perch && perch.tucked > 0 && fact(icon("tucked"), t("tucked", { n: perch.tucked })),
    ),
    bird.timing !== "none" && power(bird),
    rulingList(bird.rulings),
    bonusList(scene, bird.bonus),
  );
}

/** @param {Bird} bird */
function power(bird) {
  return h(
    "p",
    { class: ["bird-power", bird.timing] },
    h(
      "b",
      { class: "power-timing" },
      icon(bird.timing),
      bird.timing !== "none" && term(bird.timing),
      bird.predator && [icon("predator"), term("predator")],
      bird.flocking && [icon("flocking"), term("flocking")],
    ),
    h("span", { "aria-hidden": true }, withIcons(bird.power)),
    h("span", { class: "visually-hidden" }, bird.power_plain),
  );
}

/** @param {string[]} rulings */
export function rulingList(rulings) {
  const items = rulings.map((ruling) => h("li", {}, ruling));
  return items.length > 0 && h("ul", { class: "rulings", "aria-label": t("rulings") }, items);
}

/**
 * The bonus cards that a bird counts for, with the reader's own marked.
 * @param {Scene} scene
 * @param {string[]} ids
 */
function bonusList(scene, ids) {
  const own = ownBonusCards(scene);
  const names = ids.map((id) =>
    h(
      "li",
      { class: [own.includes(id) && "own"] },
      own.includes(id) && icon("bonus"),
      scene.catalogue.bonus[id].name,
    ),
  );
  return ids.length > 0 && h("div", { class: "counts-for" }, t("countsFor"), h("ul", {}, names));
}
