// The prompt bar's part in a decision: what has no thing on the table to tap.

import { h } from "../../shared/dom.js";
import { glyph } from "../../shared/glyphs.js";
import { draftBar, isDrafting } from "./draft.js";
import { takesHabit } from "./habits.js";
import { icon } from "./icons.js";
import { currentPayment, paymentMove } from "./payment.js";
import { openBird } from "./reading.js";
import { offered } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Bar } from "../../shared/types.js" */
/** @import { Food, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @returns {Bar}
 */
export function bar(scene) {
  if (isDrafting(scene)) return draftBar(scene);
  const { bird, die } = scene.picks;
  if (bird || die !== undefined) {
    const onclick = () => scene.pick({ bird: undefined, die: undefined });
    return {
      prompt: bird
        ? t("chooseHabitat", { bird: scene.catalogue.birds[bird].name })
        : t("chooseFood"),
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
  const plain = ["reroll", "skip"]
    .filter((move) => scene.legal.has(move))
    .map((move) =>
      h(
        "button",
        { key: move, class: "button", "data-move": move, onclick: () => scene.play(move) },
        scene.legal.get(move),
      ),
    );
  return { buttons: [payment && paying(scene, payment), habitButton(scene), ...plain] };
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
