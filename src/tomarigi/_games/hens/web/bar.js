// The prompt and buttons for the second half of a move, once something is picked up.

import { h } from "../../shared/dom.js";
import { cardLabel, cardName } from "./card.js";
import { fitsAsHen } from "./hand.js";
import { t } from "./words.js";

/** @import { Bar } from "../../shared/types.js" */
/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @returns {Bar}
 */
export function barFor({ context, view, catalogue, step, choice, choose }) {
  const { held, faceDown = false, lifted, rooster } = choice;
  /**
   * @param {string} text
   * @param {string} move
   */
  const confirm = (text, move) =>
    h(
      "button",
      {
        class: "button primary",
        key: "confirm",
        onclick: () => context.playAll([move], { confirmed: true }),
      },
      text,
    );

  const perch = view.roosters.find(({ cells }) => rooster && cells.includes(rooster));
  if (perch) {
    return { prompt: context.legal.get(perch.move), buttons: confirm(t("confirm"), perch.move) };
  }
  if (lifted) {
    const prompt = t("takeThis", { card: cardLabel(lifted.card, catalogue) });
    return { prompt, buttons: confirm(t("take"), lifted.move) };
  }
  if (!held) return {};
  const card = cardName(held.card, catalogue);
  if (step === "discard") {
    const buttons = confirm(t("discard"), `discard ${held.card.id}`);
    return { prompt: t("discardThis", { card }), buttons };
  }
  if (!fitsAsHen(view, held.card) && faceDown) return { prompt: t("onlyCoop", { card }) };
  const flip = () => choose({ held, faceDown: !faceDown });
  return {
    prompt: t(faceDown ? "whereCoop" : "whereHen", { card }),
    buttons: h(
      "button",
      { class: "button", key: "flip", onclick: flip },
      t(faceDown ? "asHen" : "asCoop"),
    ),
  };
}
