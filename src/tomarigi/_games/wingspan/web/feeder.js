// The birdfeeder and its dice.

import { h } from "../../shared/dom.js";
import { icon } from "./icons.js";
import { askingWhy, playing, starting, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Food, Scene } from "./types.js" */

/** @param {Scene} scene */
export function feeder(scene) {
  return h(
    "section",
    { class: "feeder", "aria-label": t("feeder") },
    h("h2", {}, t("feeder"), " ", h("span", {}, t("feederHint"))),
    h(
      "div",
      { class: "dice" },
      scene.view.feeder.map((face, index) => die(scene, face, index)),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
function taking(scene, move) {
  return playing(scene, move) ?? starting(scene, "gain food", move);
}

/**
 * @param {Scene} scene
 * @param {string} face
 * @param {number} index
 */
function die(scene, face, index) {
  const twins = scene.view.feeder.slice(0, index).filter((other) => other === face).length;
  const key = `die:${face}:${twins}`;
  const foods = /** @type {Food[]} */ (face.split("/"));
  if (foods.length === 1) {
    const tap = taking(scene, `take ${face}`) ?? askingWhy(scene, `take ${face}`);
    const name = t("die", { food: term(foods[0]) });
    return target({ key, classes: ["die"], name }, tap, icon(face));
  }
  const taps = foods.map((food) => taking(scene, `take ${face} as ${food}`));
  if (scene.picks.die === index) {
    const halves = foods.map((food, half) =>
      target(
        { key: half ? `${key}:${food}` : key, classes: ["die"], name: term(food) },
        taps[half],
        icon(food),
      ),
    );
    return h("span", { class: "die-halves" }, halves);
  }
  const [first, second] = taps;
  const opens = Boolean(first?.move && second?.move);
  const tap =
    first && opens
      ? { ...first, label: undefined, run: () => scene.pick({ die: index, bird: undefined }) }
      : (first ?? second ?? askingWhy(scene, `take ${face} as ${foods[0]}`));
  return target(
    { key, classes: ["die", "split"], name: t("splitDie"), opens },
    tap,
    foods.map(icon),
  );
}
