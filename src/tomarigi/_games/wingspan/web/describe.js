// Cards in words, for screen readers and the enlarged card.

import { language, listOf } from "../../shared/i18n.js";
import { t, term } from "./words.js";

/** @import { Bird, Food, Perch } from "./types.js" */

/**
 * Joins facts so that a screen reader pauses after each.
 * @param {(string | false | null | undefined)[]} facts
 */
export function sentences(...facts) {
  return facts
    .flatMap((fact) => (fact ? fact.replace(/[.。]$/, "") : []))
    .join(language() === "ja" ? "。" : ". ");
}

/** @param {Bird} bird */
export function costInWords(bird) {
  if (bird.cost.length === 0) return t("costFree");
  const foods = bird.cost.map((food) => term(food)).join(bird.cost_any_one ? " / " : " + ");
  return t(bird.cost_any_one ? "costAnyOne" : "cost", { foods });
}

/** @param {Bird} bird */
export function habitatsInWords(bird) {
  return t("livesIn", { habitats: listOf(bird.habitats.map((habitat) => term(habitat))) });
}

/**
 * @param {Bird} bird
 * @param {Perch} [perch]
 */
export function eggsInWords(bird, perch) {
  if (!perch) return t("eggLimit", { n: bird.egg_limit });
  return t("eggsHeld", { n: perch.eggs, limit: bird.egg_limit });
}

/** @param {Bird} bird */
export function wingspanInWords({ wingspan }) {
  return wingspan === null ? t("flightlessFits") : t("wingspan", { n: wingspan });
}

/** @param {Perch} perch */
export function cacheInWords({ cached, cache }) {
  if (!cache) return t("cached", { n: cached });
  const foods = Object.entries(cache).map(([food, n]) =>
    t("foodTimes", { food: term(/** @type {Food} */ (food)), n }),
  );
  return t("cachedOf", { foods: listOf(foods) });
}

/**
 * @param {Bird} bird
 * @param {Perch} [perch]
 * @param {boolean} [beaks] whether they matter
 */
export function birdInWords(bird, perch, beaks) {
  return sentences(
    bird.name,
    t("points", { n: bird.points }),
    !perch && habitatsInWords(bird),
    !perch && costInWords(bird),
    term(bird.nest),
    eggsInWords(bird, perch),
    perch && perch.cached > 0 && cacheInWords(perch),
    perch && perch.tucked > 0 && t("tucked", { n: perch.tucked }),
    perch?.sideways && t("sideways"),
    wingspanInWords(bird),
    beaks && t(`beak-${bird.beak}`),
    bird.timing === "none" ? t("noPower") : term(bird.timing),
    bird.power_plain,
    perch?.used && t("used"),
  );
}
