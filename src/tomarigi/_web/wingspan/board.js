// Lays out the table, and keeps what the player has picked or opened between redraws.

import { h } from "../shared/dom.js";
import { motion } from "../shared/motion.js";
import { patch } from "../shared/patch.js";
import { openSheet } from "../shared/sheet.js";
import { bar } from "./bar.js";
import { draft, isDrafting } from "./draft.js";
import { shrink, shrinkOnInput } from "./enlarge.js";
import { feeder } from "./feeder.js";
import { goals } from "./goals.js";
import { hand } from "./hand.js";
import { mat } from "./mat.js";
import { offer } from "./offer.js";
import { rivals } from "./rivals.js";
import { TRAVELLERS, routes } from "./routes.js";
import { bringIntoSight } from "./scrolling.js";
import { stock } from "./stock.js";
import { tray } from "./tray.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Sheet } from "../shared/sheet.js" */
/** @import { Board } from "../shared/types.js" */
/** @import { Scene } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @returns {Board}
 */
export function mount(root) {
  const mounted = new AbortController();
  shrinkOnInput(mounted.signal);
  /** @type {Scene} */
  let scene;
  /** @type {Map<Sheet, (scene: Scene) => Child>} */
  const opened = new Map();
  const move = motion(root, TRAVELLERS);

  function paint(before = scene.view) {
    const draw = () => {
      patch(root, layout(scene));
      scene.setBar(bar(scene));
    };
    move(draw, routes(root, before, scene.view));
    for (const [sheet, content] of opened) sheet.update(content(scene));
  }

  /** @type {Scene["pick"]} */
  function pick(picks) {
    scene = { ...scene, picks: { ...scene.picks, ...picks } };
    paint();
    if (!picks.bird) return;
    /** @type {NodeListOf<HTMLElement>} */
    const spaces = root.querySelectorAll(".space.lit");
    if (document.activeElement?.matches(":focus-visible")) spaces[0]?.focus();
    bringIntoSight(spaces);
  }

  /** @type {Scene["open"]} */
  function open(title, content, wide) {
    const onClose = () => {
      opened.delete(sheet);
      shrink();
    };
    const sheet = openSheet({ title, wide, class: "wingspan", onClose }, content(scene));
    opened.set(sheet, content);
    shrink();
  }

  root.addEventListener("keydown", ({ key }) => {
    const { bird, die } = scene.picks;
    if (key === "Escape" && (bird || die !== undefined)) pick({ bird: undefined, die: undefined });
  });

  return {
    draw(context) {
      const { view, decision } = context.table;
      const same = scene?.table.decision === decision;
      const before = scene?.view;
      scene = {
        ...context,
        view,
        seat: view.seat ?? 0,
        picks: same ? scene.picks : {},
        pick,
        open,
      };
      paint(before);
      // A turn begins at the mat, though much else is lit then.
      const lit = root.querySelector(".action.lit") ? ".action.lit" : ".lit";
      if (!same) bringIntoSight(root.querySelectorAll(lit));
    },
    unmount() {
      mounted.abort();
      for (const sheet of opened.keys()) sheet.close();
      shrink();
    },
  };
}

/** @param {Scene} scene */
function layout(scene) {
  const drafting = isDrafting(scene);
  return h(
    "div",
    { class: ["wingspan", "layout", drafting && "drafting"] },
    drafting ? draft(scene) : [offer(scene), mat(scene, scene.seat), hand(scene)],
    !drafting && stock(scene),
    feeder(scene),
    tray(scene),
    goals(scene),
    rivals(scene),
  );
}
