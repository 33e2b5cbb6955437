// Which of the glossary's terms belong to a thing on the table.

import { termButtons } from "../../../teach/terms.js";
import { glossary } from "./glossary.js";

/** @import { Bird, Catalogue, View } from "../types.js" */

/** A power's wording gives away these terms, in either language. */
const IN_POWERS = { tuck: /tuck|差し込/i, cache: /cache|蓄え/i, supply: /supply|共通在庫/ };

/** @param {string[]} ids */
export function termButtonsOf(...ids) {
  return termButtons(glossary, ids);
}

/** @param {Bird} bird */
export function birdTermButtons({ timing, predator, flocking, power, nest, cost, wingspan }) {
  const ids = [
    timing !== "none" && timing,
    predator && "predator",
    flocking && "flocking",
    ...Object.entries(IN_POWERS).map(([id, wording]) => wording.test(power) && id),
    "habitat",
    "cost",
    cost.includes("wild") && "wild",
    (cost.includes("nectar") || power.includes("[nectar]")) && "nectar",
    wingspan === null && "flightless",
    nest === "star" ? "star" : "nest",
    "egg",
  ];
  return termButtons(glossary, ids);
}

/** @param {{ view: View, catalogue: Catalogue }} scene */
export function goalTermButtons({ view, catalogue }) {
  const goals = view.goals.map(({ id }) => catalogue.goals[id]);
  const nests = goals.some(({ nest }) => nest);
  return termButtons(glossary, [
    "goal",
    nests && "nest",
    nests && "star",
    goals.some(({ habitat }) => habitat) && "habitat",
    goals.some(({ counts }) => counts === "egg_sets") && "egg-set",
    goals.some(({ of }) => of.beak) && "beak",
    Boolean(view.duet) && "duet",
    "nectar" in view.players[0].food && "nectar",
  ]);
}
