// The face of a bird card. Its style sheet fits it to whatever size its holder has.

import { h } from "../../shared/dom.js";
import { language } from "../../shared/i18n.js";
import { steady } from "../../shared/patch.js";
import { breakableName } from "./bird-name.js";
import { icon, icons, marksOf, tally, withIcons } from "./icons.js";
import { portrait } from "./portraits/index.js";
import { t, term } from "./words.js";

/** @import { Bird, Perch, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {Perch} [perch] what lies on it, once it is on a mat
 */
export function birdCard(scene, id, perch) {
  const bird = scene.catalogue.birds[id];
  const prized = !perch && ownBonusCards(scene).some((card) => bird.bonus.includes(card));
  const marks = [prized && "bonus", !!scene.catalogue.beaks && `beak-${bird.beak}`].flatMap(
    (mark) => mark || [],
  );
  const content = JSON.stringify([id, bird.name, language(), marks, perch]);
  return steady(content, () => face(id, bird, marks, perch));
}

/**
 * @param {string} id
 * @param {Bird} bird
 * @param {string[]} marks beside its name
 * @param {Perch} [perch]
 */
function face(id, bird, marks, perch) {
  return h(
    "span",
    {
      class: ["bird-card", backdrop(bird), perch && "perched", ...wordiness(bird)],
      "aria-hidden": true,
    },
    h("span", { class: "bird-name" }, marks.map(icon), breakableName(bird.name)),
    h(
      "span",
      { class: "bird-plate" },
      h("span", { class: "bird-picture" }, portrait(id, bird)),
      h("span", { class: "bird-habitats" }, bird.habitats.map(icon)),
      h("span", { class: "bird-cost" }, cost(bird)),
      h("span", { class: "bird-points" }, bird.points, icon("points")),
      h("span", { class: ["bird-wingspan", `beak-${bird.beak}`] }, wingspanInShort(bird)),
      perch && stores(perch),
      nest(id, bird, perch?.eggs ?? 0),
    ),
    power(bird, perch?.used ?? false),
  );
}

/**
 * Classes for a power that may need a line more than a low card has, or several.
 * @param {Bird} bird
 */
function wordiness({ name, power }) {
  // A name that wraps takes a line from the power.
  const width = widthOf(power) + (widthOf(name) > 20 ? 12 : 0);
  return [width > 62 && "wordy", width > 78 && "lengthy", width > 100 && "longest"];
}

/** @param {Bird} bird */
export function wingspanInShort({ wingspan }) {
  return wingspan === null ? t("flightless") : t("centimetres", { n: wingspan });
}

/**
 * In Latin letters: an icon is about three wide, and a Japanese character two.
 * @param {string} text
 */
function widthOf(text) {
  return text.replace(/\[\w+\]/g, "...").replace(/[\u3000-\uffef]/g, "..").length;
}

/**
 * The class that tints the sky behind a bird.
 * @param {Bird} bird
 */
export function backdrop({ habitats }) {
  return habitats.length === 1 ? `from-${habitats[0]}` : "from-anywhere";
}

/**
 * The reader's bonus cards, with any that are still on offer.
 * @param {Scene} scene
 */
export function ownBonusCards({ view, seat, picks }) {
  const { bonus, bonus_offer: offer } = view.players[seat];
  return [...(bonus ?? []).map(({ id }) => id), ...(picks.bonus ? [picks.bonus] : (offer ?? []))];
}

/** @param {Bird} bird */
function cost(bird) {
  if (bird.cost.length === 0) return icon("free");
  return bird.cost.flatMap((food, index) => [index > 0 && bird.cost_any_one && "/", icon(food)]);
}

/**
 * @param {string} id
 * @param {Bird} bird
 * @param {number} eggs
 */
function nest(id, bird, eggs) {
  return h(
    "span",
    { class: "bird-nest" },
    bird.nest !== "none" && icon(bird.nest),
    h(
      "span",
      { class: "bird-eggs", vars: { "--spaces": bird.egg_limit } },
      icons("egg", eggs).map((egg, index) => h("span", { key: `egg:${id}:${index}` }, egg)),
      icons("egg-space", bird.egg_limit - eggs),
    ),
  );
}

/** @param {Perch} perch */
function stores({ cached, cache = {}, tucked }) {
  // A card has room for one kind, and its page lists the rest.
  const [food, another] = Object.keys(cache);
  return h(
    "span",
    { class: "bird-stores" },
    cached > 0 && tally(food && !another ? food : "cached", cached),
    tucked > 0 && tally("tucked", tucked),
  );
}

/**
 * @param {Bird} bird
 * @param {boolean} used
 */
function power(bird, used) {
  if (bird.timing === "none") {
    return h("span", { class: "bird-power none" }, h("i", { lang: "la" }, bird.scientific_name));
  }
  const timing = bird.timing === "pink" ? t("pinkInShort") : term(bird.timing);
  return h(
    "span",
    { class: ["bird-power", bird.timing, used && "used"] },
    h(
      "span",
      { class: "power-lines" },
      h(
        "b",
        { class: "power-timing" },
        icon(used ? "check" : bird.timing),
        bird.predator && icon("predator"),
        bird.flocking && icon("flocking"),
        h("span", { class: "in-full" }, used ? t("used") : timing),
        h("span", { class: "in-a-word" }, t(used ? "used" : `${bird.timing}InAWord`)),
      ),
      " ",
      h("span", { class: "power-text" }, withIcons(bird.power)),
      h("span", { class: "power-marks" }, marksOf(bird.power).slice(0, 2).map(icon)),
    ),
  );
}
