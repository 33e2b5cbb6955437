// The Hens table: its parts laid out, and the card that the player has picked up.

import { byKey, h } from "../../shared/dom.js";
import { LiveSheets } from "../../shared/live-sheets.js";
import { motion } from "../../shared/motion.js";
import { patch } from "../../shared/patch.js";
import { allowForSlowTap } from "../../shared/taps.js";
import { arrivals } from "./arrivals.js";
import { barFor } from "./bar.js";
import { hand } from "./hand.js";
import { deck, ownPile } from "./piles.js";
import { rivals } from "./rivals.js";
import { TRAVELLERS, routes } from "./routes.js";
import { goalCard, roundTrack, scoreButton, scoreLines } from "./standing.js";
import { ownYard } from "./targets.js";

/** @import { Board } from "../../shared/types.js" */
/** @import { Choice, Context, Scene } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @returns {Board}
 */
export function mount(root) {
  /** @type {Context} */
  let context;
  /** @type {Choice} */
  let choice = {};
  /** @type {Scene} */
  let scene;
  /** @type {LiveSheets<Scene>} */
  const sheets = new LiveSheets();
  const markArrivals = arrivals(root);
  const move = motion(root, TRAVELLERS);

  /** @type {Scene["choose"]} */
  function choose(chosen, byKeyboard = false) {
    choice = chosen;
    draw();
    if (chosen.held && !byKeyboard) allowForSlowTap();
    if (!byKeyboard) return;
    /** @type {HTMLElement | null} */
    const target = root.querySelector(".hens-slot.lit, .hens-own-pile .lit");
    (chosen.held ? target : byKey(document, "confirm"))?.focus();
  }

  /** @type {Scene["preview"]} */
  function preview(offer) {
    const shown = root.querySelector(".hens-lines");
    if (shown) patch(shown, scoreLines(scene, scene.seat, offer));
  }

  /** @type {Scene["open"]} */
  function open(title, content) {
    sheets.open({ title, class: "hens-sheet" }, content, scene);
  }

  function draw() {
    const { catalogue, legal, table } = context;
    const { view } = table;
    const seat = view.seat ?? 0;
    const step = legal.size ? view.phase : null;
    scene = { context, view, catalogue, seat, step, choice, choose, preview, open };
    const lines = h("div", { class: "hens-lines" }, scoreLines(scene, seat));
    patch(
      root,
      h(
        "div",
        { class: "hens", onkeydown: ({ key }) => key === "Escape" && choose({}) },
        h(
          "div",
          { class: "hens-side" },
          roundTrack(scene),
          goalCard(scene),
          h("div", { class: "hens-score" }, scoreButton(scene), lines),
          !context.table.options.deck &&
            h("p", { class: ["hens-stand-in", view.round > 1 && "read"] }, catalogue.stand_in),
        ),
        deck(scene),
        rivals(scene),
        hand(scene),
        ownYard(scene),
        ownPile(scene),
      ),
    );
    context.setBar(barFor(scene));
    markArrivals();
  }

  return {
    draw(next) {
      if (next.table.decision !== context?.table.decision) choice = {};
      const before = (context ?? next).table.view;
      context = next;
      move(draw, routes(root, before, next.table.view));
      sheets.update(scene);
    },
    unmount: () => sheets.close(),
  };
}
