// Cards in words, for screen readers and the enlarged card.

import { language, listOf } from "../../shared/i18n.js";
import { t, term } from "./words.js";

/** @import { Bird, Perch } from "./types.js" */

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

/**
 * @param {Bird} bird
 * @param {Perch} [perch]
 */
export function birdInWords(bird, perch) {
  return sentences(
    bird.name,
    t("points", { n: bird.points }),
    !perch && habitatsInWords(bird),
    !perch && costInWords(bird),
    term(bird.nest),
    eggsInWords(bird, perch),
    perch && perch.cached > 0 && t("cached", { n: perch.cached }),
    perch && perch.tucked > 0 && t("tucked", { n: perch.tucked }),
    t("wingspan", { n: bird.wingspan }),
    bird.timing === "none" ? t("noPower") : term(bird.timing),
    bird.power_plain,
    perch?.used && t("used"),
  );
}
