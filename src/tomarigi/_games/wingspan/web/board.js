// Lays out the table, and keeps what the player has picked or opened between redraws.

import { h } from "../../shared/dom.js";
import { LiveSheets } from "../../shared/live-sheets.js";
import { motion } from "../../shared/motion.js";
import { patch } from "../../shared/patch.js";
import { allowForSlowTap } from "../../shared/taps.js";
import { PUT_DOWN, bar, isHolding } from "./bar.js";
import { recallPicks, rememberPicks } from "./draft-memory.js";
import { draft, isDrafting } from "./draft.js";
import { shrink, shrinkIfGone, shrinkOnInput } from "./enlarge.js";
import { feeder } from "./feeder.js";
import { goals } from "./goals.js";
import { hand } from "./hand.js";
import { inPlay } from "./in-play.js";
import { mat } from "./mat.js";
import { offer } from "./offer.js";
import { rivals } from "./rivals.js";
import { TRAVELLERS, routes } from "./routes.js";
import { bringIntoSight } from "./scrolling.js";
import { stock } from "./stock.js";
import { tray } from "./tray.js";

/** @import { Board } from "../../shared/types.js" */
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
  /** @type {LiveSheets<Scene>} */
  const sheets = new LiveSheets();
  const move = motion(root, TRAVELLERS);

  function paint(before = scene.view) {
    const draw = () => {
      patch(root, layout(scene));
      scene.setBar(bar(scene));
    };
    move(draw, routes(root, before, scene.view));
    sheets.update(scene);
    shrinkIfGone();
  }

  /** @type {Scene["pick"]} */
  function pick(picks) {
    scene = { ...scene, picks: { ...scene.picks, ...picks } };
    if (isDrafting(scene)) rememberPicks(scene);
    paint();
    if (picks.caching) bringIntoSight(root.querySelectorAll(".food.lit"));
    if (!picks.bird) return;
    /** @type {NodeListOf<HTMLElement>} */
    const spaces = root.querySelectorAll(".space.lit");
    if (document.activeElement?.matches(":focus-visible")) spaces[0]?.focus();
    bringIntoSight(spaces);
    // A slot may be scrolling in under the finger.
    allowForSlowTap();
  }

  /** @type {Scene["open"]} */
  function open(title, content, wide) {
    sheets.open({ title, wide, class: "wingspan", onClose: shrink }, content, scene);
    shrink();
  }

  root.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && isHolding(scene)) pick(PUT_DOWN);
  });

  return {
    draw(context) {
      const { view, decision } = context.table;
      const same = scene?.table.decision === decision;
      const before = scene?.view;
      scene = {
        ...context,
        catalogue: inPlay(context.catalogue, view),
        view,
        seat: view.seat ?? 0,
        picks: same ? scene.picks : recallPicks(context.table),
        pick,
        open,
      };
      paint(before);
      // A turn begins at the mat, though much else is lit then.
      const lit = [".offer .lit", ".action.lit"].find((first) => root.querySelector(first));
      if (!same) bringIntoSight(root.querySelectorAll(lit ?? ".lit:not(.reset-token)"));
    },
    unmount() {
      mounted.abort();
      sheets.close();
      shrink();
    },
  };
}

/** @param {Scene} scene */
function layout(scene) {
  const drafting = isDrafting(scene);
  const { automa, sets } = scene.view;
  const modes = [
    drafting && "drafting",
    automa && "solo",
    sets?.includes("oceania") && "with-nectar",
  ];
  return h(
    "div",
    { class: ["wingspan", "layout", ...modes] },
    drafting ? draft(scene) : [offer(scene), mat(scene, scene.seat), hand(scene)],
    !drafting && stock(scene),
    feeder(scene),
    tray(scene),
    goals(scene),
    rivals(scene),
  );
}
