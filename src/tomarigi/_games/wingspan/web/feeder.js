// The birdfeeder and its dice.

import { h } from "../../shared/dom.js";
import { resetToken } from "./duet.js";
import { x } from "./expansion-words.js";
import { icon } from "./icons.js";
import { askingWhy, offered, playing, starting, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Food, Scene } from "./types.js" */

/** @param {Scene} scene */
export function feeder(scene) {
  return h(
    "section",
    { class: "feeder", "aria-label": t("feeder") },
    h("h2", {}, t("feeder"), " ", h("span", {}, !isPickingDice(scene) && t("feederHint"))),
    h(
      "div",
      { class: "dice" },
      scene.view.feeder.map((face, index) => die(scene, face, index)),
      outsideDie(scene, "roll outside die"),
      outsideDie(scene, "roll outside nectar die", "nectar"),
    ),
    resetToken(scene, "feeder"),
  );
}

/**
 * @param {Scene} scene
 * @param {string} move
 * @param {string} [picture]
 */
function outsideDie(scene, move, picture = "die") {
  const tap = playing(scene, move);
  const look = { key: move, classes: ["die", "outside"], name: "", repeats: true };
  return tap && target(look, tap, icon(picture), x("outsideDie"));
}

/**
 * Whether a die is wanted for itself, and not for its food.
 * @param {Scene} scene
 */
function isPickingDice(scene) {
  return ["roll", "remove"].some((verb) => offered(scene, verb).length > 0);
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
function taking(scene, move) {
  return playing(scene, move) ?? starting(scene, "forest", move);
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
  const whole = playing(scene, `roll ${face}`, `remove ${face}`);
  if (foods.length === 1) {
    const tap = whole ?? taking(scene, `take ${face}`) ?? askingWhy(scene, `take ${face}`);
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
  const [one, other] = foods.map((food) => term(food));
  const opens = Boolean(first?.move && second?.move);
  const tap =
    first && opens
      ? { ...first, label: undefined, run: () => scene.pick({ die: index, bird: undefined }) }
      : (first ?? second ?? askingWhy(scene, `take ${face} as ${foods[0]}`));
  return target(
    { key, classes: ["die", "split"], name: t("splitDie", { one, other }), opens },
    whole ?? tap,
    foods.map(icon),
  );
}
