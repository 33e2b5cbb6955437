// The prompt bar's part in a decision: what has no thing on the table to tap.

import { h } from "../../shared/dom.js";
import { glyph } from "../../shared/glyphs.js";
import { draftBar, isDrafting } from "./draft.js";
import { x } from "./expansion-words.js";
import { takesHabit } from "./habits.js";
import { icon } from "./icons.js";
import { currentPayment, paymentMove } from "./payment.js";
import { perchesOf } from "./pieces.js";
import { openBird } from "./reading.js";
import { offered, playing, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Bar } from "../../shared/types.js" */
/** @import { Food, Picks, Scene } from "./types.js" */

/** @type {Picks} */
export const PUT_DOWN = { bird: undefined, die: undefined, caching: undefined };

/** The moves that answer the prompt itself. */
const PLAIN = ["reroll", "reset tray", "refill tray", "skip"];

/**
 * The things that are named though they lie nowhere on the table, each with its icon.
 * @type {Record<string, string>}
 */
const SYMBOLS = {
  "waive food": "wild",
  "waive egg": "egg",
  "choose bowl": "bowl",
  "choose cavity": "cavity",
  "choose ground": "ground",
  "choose platform": "platform",
};

/**
 * Whether something has been picked up, and waits for a second tap.
 * @param {Scene} scene
 */
export function isHolding({ picks: { bird, die, caching } }) {
  return Boolean(bird || caching) || die !== undefined;
}

/**
 * @param {Scene} scene
 * @returns {Bar}
 */
export function bar(scene) {
  if (isDrafting(scene)) return draftBar(scene);
  const { bird, caching } = scene.picks;
  if (isHolding(scene)) {
    const onclick = () => scene.pick(PUT_DOWN);
    const ofFood = caching ? x("chooseCache") : t("chooseFood");
    return {
      prompt: bird ? t("chooseHabitat", { bird: scene.catalogue.birds[bird].name }) : ofFood,
      buttons: [
        bird &&
          h(
            "button",
            { key: "read", class: "button", onclick: () => openBird(scene, bird) },
            t("read"),
          ),
        h("button", { key: "cancel", class: "button", onclick }, t("cancel")),
      ],
    };
  }
  const payment = currentPayment(scene);
  const plain = [...borrowedUses(scene), ...PLAIN]
    .filter((move) => scene.legal.has(move))
    .map((move) =>
      h(
        "button",
        { key: move, class: "button", "data-move": move, onclick: () => scene.play(move) },
        scene.legal.get(move),
      ),
    );
  return {
    buttons: [payment && paying(scene, payment), symbols(scene), habitButton(scene), ...plain],
  };
}

/**
 * A share in the power of a bird that is not on this mat.
 * @param {Scene} scene
 */
function borrowedUses(scene) {
  const own = perchesOf(scene.view.players[scene.seat]).map(({ bird }) => `use ${bird}`);
  return offered(scene, "use").filter((move) => !own.includes(move));
}

/** @param {Scene} scene */
function symbols(scene) {
  const tokens = Object.entries(SYMBOLS).flatMap(([move, picture]) => {
    const tap = playing(scene, move);
    const struck = move.startsWith("waive") && h("span", { class: "sign" }, icon("close"));
    return tap
      ? target({ key: move, classes: ["symbol"], name: "" }, tap, icon(picture), struck)
      : [];
  });
  return tokens.length > 0 && h("div", { class: "wingspan symbols" }, tokens);
}

/**
 * The moment to settle a power for good is when it asks.
 * @param {Scene} scene
 */
function habitButton(scene) {
  const id = scene.view.decision?.bird ?? offered(scene, "use").at(0)?.slice("use ".length);
  if (!id || !scene.legal.has("skip") || !takesHabit(scene, id)) return null;
  const name = t("habitOf", { bird: scene.catalogue.birds[id].name });
  const onclick = () => openBird(scene, id);
  const props = { key: "habit", class: "button quiet", title: name, "aria-label": name, onclick };
  return h("button", props, glyph("sliders"));
}

/**
 * The food set aside, each token of which can be taken back, and the button that hands it over.
 * @param {Scene} scene
 * @param {Food[]} payment
 */
function paying(scene, payment) {
  const move = paymentMove(scene, payment);
  const tokens = payment.map((food, index) =>
    h(
      "button",
      {
        key: `paid:${index}`,
        "aria-label": t("takeBack", { food: term(food) }),
        onclick: () => scene.pick({ payment: payment.toSpliced(index, 1) }),
      },
      icon(food),
    ),
  );
  return h(
    "div",
    { class: "wingspan payment", role: "group", "aria-label": t("payment") },
    tokens,
    h(
      "button",
      {
        key: "confirm",
        class: ["button", scene.legal.has(move) && "primary"],
        disabled: payment.length === 0,
        "data-move": move,
        onclick: () => scene.play(move),
      },
      t("pay"),
    ),
  );
}
