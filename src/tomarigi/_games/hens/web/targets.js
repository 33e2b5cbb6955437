// Your own barnyard, with the cells that can be tapped and what each would score.

import { h } from "../../shared/dom.js";
import { roosterArt } from "./art.js";
import { cardFace, spoken } from "./card.js";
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
      ...previewing(scene, offer),
      onclick: () => (move ? context.play(move) : context.notify(t("pickFirst"))),
    },
    spoken(offer ? offerLabel(scene, offer) : t("emptyCell", { cell })),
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
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // The rooster never moves, so only the bar's button places it. For a coop, the server says why not.
    if (offer) choose({ rooster: cell }, event.detail === 0);
    else context.play(`rooster ${cell}`);
  };
  return h(
    "button",
    {
      class: ["hens-perch", offer && (chosen || !choice.rooster) && "lit"],
      key: `rooster ${cell}`,
      // A keyboard stops once at each group.
      tabindex: first ? null : -1,
      "aria-pressed": chosen,
      ...previewing(scene, offer),
      onclick,
    },
    spoken(offer ? offerLabel(scene, offer) : t("coop")),
    first && [chosen && roosterArt(), change(offer)],
  );
}

/**
 * @param {Scene} scene
 * @param {Preview} offer
 */
function offerLabel({ context }, { move, change }) {
  return t("withChange", { move: context.legal.get(move) ?? move, change: signed(change) });
}

/**
 * The listeners that show a legal target's effect on the score.
 * @param {Scene} scene
 * @param {Preview | undefined} offer
 */
function previewing({ preview }, offer) {
  const [show, hide] = [() => preview(offer), () => preview()];
  return { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide };
}

/** @param {Preview} offer */
function change({ change }) {
  const sign = change > 0 ? "gain" : change < 0 && "loss";
  return h("span", { class: ["hens-change", sign], "aria-hidden": true }, signed(change));
}
