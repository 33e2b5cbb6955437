// A tap on a card only opens it. The move that it allows is a button there, which says what it does.

import { h } from "../../shared/dom.js";
import { fieldPage } from "./field-page.js";
import { habitControl, takesHabit } from "./habits.js";
import { birdTermButtons } from "./teach/look-up.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Tap } from "./targets.js" */
/** @import { Scene } from "./types.js" */

/**
 * A bird's page as a sheet, which can be read at leisure and holds the power's habit.
 * @param {Scene} scene
 * @param {string} id
 * @param {Tap} [tap] the move to offer
 */
export function openBird(scene, id, tap) {
  const bird = scene.catalogue.birds[id];
  scene.open(bird.name, (now) =>
    h(
      "div",
      { class: "reading" },
      fieldPage(now, id),
      choices(takesHabit(now, id) && habitControl(now, id), moveButton(scene, now, tap)),
      birdTermButtons(bird),
    ),
  );
}

/**
 * Makes a tap open a sheet, and offer its move there if it has one.
 * @param {Scene} scene
 * @param {Tap | undefined} tap
 * @param {string} title
 * @param {(scene: Scene) => Child} content
 * @param {boolean} [wide]
 * @returns {Tap}
 */
export function showingFirst(scene, tap, title, content, wide) {
  /** @param {Scene} now */
  const withMove = (now) => [...[content(now)].flat(2), choices(moveButton(scene, now, tap))];
  return { ...tap, opens: true, run: () => scene.open(title, withMove, wide) };
}

/** @param {(Node | false)[]} controls */
function choices(...controls) {
  return controls.some(Boolean) && h("div", { class: "choices" }, controls);
}

/**
 * It answers the question that stood when the sheet opened, and no later one.
 * @param {Scene} opened
 * @param {Scene} now
 * @param {Tap} [tap]
 */
function moveButton(opened, now, tap) {
  if (!tap?.move || now.table.decision !== opened.table.decision) return false;
  /** @type {(way: Tap, index: number) => HTMLElement} */
  const button = ({ run, label }, index) => {
    /** @param {Event} event */
    const onclick = ({ currentTarget }) => {
      /** @type {HTMLElement} */ (currentTarget).closest("dialog")?.close();
      run();
    };
    const key = index ? `choose:${index}` : "choose";
    return h("button", { key, class: "button primary", onclick }, label);
  };
  return h(
    "div",
    { class: "choice" },
    tap.note && h("p", { class: "hint" }, tap.note),
    [tap, ...(tap.others ?? [])].map(button),
  );
}
