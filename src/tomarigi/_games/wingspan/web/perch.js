// A bird on a mat, with a button on its corner for each thing that may be done to it.

import { h } from "../../shared/dom.js";
import { x } from "./expansion-words.js";
import { habitOf, takesHabit } from "./habits.js";
import { icon } from "./icons.js";
import { askingWhy, birdTarget, offered, playing, target } from "./targets.js";
import { t } from "./words.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Tap } from "./targets.js" */
/** @import { Perch, Scene } from "./types.js" */

/**
 * What each button says, by its move's verb.
 * @type {Record<string, () => Child>}
 */
const DEEDS = {
  lay: () => ["+", icon("egg")],
  "pay egg": () => ["−", icon("egg")],
  "pay cached": () => ["−", icon("seed")],
  use: () => t("usePower"),
  repeat: () => t("usePower"),
  "cache on": () => t("cacheHere"),
  "tuck behind": () => x("tuck"),
  cover: () => x("cover"),
  replace: () => x("replace"),
};

/**
 * @param {Scene} scene
 * @param {Perch} perch
 */
export function perchedBird(scene, perch) {
  const { bird } = perch;
  const acting = scene.view.decision?.bird === bird;
  const ways = Object.entries(DEEDS).map(([verb, says]) => ({
    tap: playing(scene, `${verb} ${bird}`),
    says,
  }));
  if (acting) ways.push({ tap: caching(scene), says: () => t("cacheHere") });
  const deeds = ways.flatMap(({ tap, says }) => (tap ? { tap, says } : []));
  const [tap, ...others] = deeds.map((deed) => deed.tap);
  const asked = Object.keys(DEEDS).find((verb) =>
    offered(scene, verb).some((move) => move !== "lay eggs"),
  );
  const refused = asked ? askingWhy(scene, `${asked} ${bird}`) : undefined;
  const card = birdTarget(scene, bird, {
    tap: tap ? { ...tap, others } : refused,
    perch,
    classes: [acting && "acting", tap && "asked"],
    unlit: true,
  });
  const habit = !tap && takesHabit(scene, bird) && habitOf(scene, bird);
  if (habit) card.append(h("span", { class: "habit-mark" }, t(habit)));
  return [card, ...deeds.map((each, index) => deed(scene, bird, each.tap, each.says(), index))];
}

/**
 * Where a tap on a food would keep it, the bird is the way to cache it.
 * @param {Scene} scene
 * @returns {Tap | undefined}
 */
function caching(scene) {
  const moves = offered(scene, "cache").filter((move) => !move.startsWith("cache on "));
  const contested = moves.some((move) =>
    ["gain", "pay"].some((verb) => scene.legal.has(move.replace("cache", verb))),
  );
  if (!contested) return playing(scene, "cache");
  if (moves.length === 1) return playing(scene, moves[0]);
  return { move: moves[0], label: t("cacheHere"), run: () => scene.pick({ caching: true }) };
}

/**
 * @param {Scene} scene
 * @param {string} bird
 * @param {Tap} tap
 * @param {Child} says
 * @param {number} [index] among the bird's buttons
 */
export function deed(scene, bird, tap, says, index = 0) {
  // The action's eggs are one question, so quick taps on a bird all count.
  const repeats = tap.move?.startsWith("lay ") && !scene.view.decision?.bird;
  const key = index ? `deed:${bird}:${index}` : `deed:${bird}`;
  const look = { key, classes: ["deed", index > 0 && "upper"], name: "", repeats };
  return target(look, tap, h("span", {}, says));
}
