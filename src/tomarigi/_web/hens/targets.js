// Your own barnyard, with the cells that can be tapped and what each would score.

import { h } from "../shared/dom.js";
import { roosterArt } from "./art.js";
import { cardFace } from "./card.js";
import { signed } from "./standing.js";
import { t } from "./words.js";
import { yard } from "./yard.js";

/** @import { Cell, Preview, Scene } from "./types.js" */

/** @param {Scene} scene */
export function ownYard(scene) {
  const { context, view, seat, step } = scene;
  const { open } = view.players[seat];
  /** @param {Cell} cell */
  const target = (cell) => {
    if (open.includes(cell)) return slot(scene, cell.cell);
    return step === "rooster" && roosterTarget(scene, cell.cell);
  };
  return h(
    "section",
    { class: "hens-yard", "aria-label": t("yardOf", { name: context.names[seat] }) },
    !view.players[seat].yard.length && h("p", { class: "hens-primer" }, t("primer")),
    yard(scene, seat, { open, target }),
  );
}

/**
 * An empty cell. Asking for a move that is not offered brings the server's reason.
 * @param {Scene} scene
 * @param {string} cell
 */
function slot(scene, cell) {
  const { context, view, catalogue, step, choice } = scene;
  const name = h("span", { class: "hens-cell-name", "aria-hidden": true }, cell);
  if (step !== "place") return h("span", { class: "hens-slot" }, name);
  const { held, faceDown } = choice;
  const move = held && `${faceDown ? "coop" : "place"} ${held.card.id} ${cell}`;
  const offer = view.placements.find((placement) => placement.move === move);
  return h(
    "button",
    {
      class: ["hens-slot", offer && "lit"],
      key: `cell ${cell}`,
      "aria-label": t("emptyCell", { cell }),
      ...previewing(scene, offer),
      onclick: () => (move ? context.play(move) : context.notify(t("pickFirst"))),
    },
    held && offer ? [cardFace(faceDown ? null : held.card, catalogue), change(offer)] : name,
  );
}

/**
 * @param {Scene} scene
 * @param {string} cell
 */
function roosterTarget(scene, cell) {
  const { context, view, choice, choose } = scene;
  const offer = view.roosters.find(({ cells }) => cells.includes(cell));
  const chosen = offer?.cells.some((member) => member === choice.rooster) ?? false;
  const first = offer?.cell === cell;
  const onclick = () => {
    if (offer && !chosen) choose({ rooster: cell });
    else context.play(offer?.move ?? `rooster ${cell}`);
  };
  return h(
    "button",
    {
      class: ["hens-perch", offer && (chosen || !choice.rooster) && "lit"],
      key: `rooster ${cell}`,
      // A keyboard stops once at each group.
      tabindex: first ? null : -1,
      "aria-label": t("coop"),
      "aria-pressed": chosen,
      ...previewing(scene, offer),
      onclick,
    },
    first && [chosen && roosterArt(), change(offer)],
  );
}

/**
 * The label of a legal target, and the listeners that show its effect on the score.
 * @param {Scene} scene
 * @param {Preview | undefined} offer
 */
function previewing({ context, preview }, offer) {
  if (!offer) return {};
  const move = context.legal.get(offer.move) ?? offer.move;
  const [show, hide] = [() => preview(offer), () => preview()];
  return {
    "aria-label": t("withChange", { move, change: signed(offer.change) }),
    onpointerenter: show,
    onfocus: show,
    onpointerleave: hide,
    onblur: hide,
  };
}

/** @param {Preview} offer */
function change({ change }) {
  const sign = change > 0 ? "gain" : change < 0 && "loss";
  return h("span", { class: ["hens-change", sign] }, signed(change));
}
