// The tier list: cards by measured worth, each with its interval.

import { h } from "../../../shared/dom.js";
import { icon } from "../icons.js";
import { portrait } from "../portraits/index.js";
import { printed } from "./faces.js";
import { t } from "./words.js";

/** @import { Catalogue } from "../types.js" */
/** @import { Found, Hit, Study, Worth } from "./search.js" */

export const STUDY_TERMS = ["sets", "players", "round"];

/** @param {Study} study */
export function termsOf({ sets, players, round }) {
  return { sets: `${sets}`, players: `${players}`, round: `${round}` };
}

/**
 * @param {Found} found
 * @param {number} most
 * @param {Catalogue} catalogue
 * @param {(hit: Hit) => void} open
 * @param {(terms: Record<string, string>) => void} choose a study
 */
export function tierList({ cards, study, studies = [] }, most, catalogue, open, choose) {
  if (!study) return null;
  const menu = h(
    "select",
    { key: "study", onchange: () => choose(termsOf(studies[menu.selectedIndex])) },
    studies.map(({ name }) => h("option", { selected: name === study.name }, name)),
  );
  const ends = [0, ...cards.flatMap(({ worth }) => worth?.interval ?? [])];
  const [least, span] = [Math.min(...ends), Math.max(...ends) - Math.min(...ends)];
  /** @param {number} value */
  const across = (value) => `${(100 * (value - least)) / span}%`;
  /** @param {number} value */
  const signed = (value) => {
    const figure = (study.unit === "points" ? value : 100 * value).toFixed(1);
    return figure.startsWith("-") ? figure.replace("-", "−") : `+${figure}`;
  };
  /** @param {Worth} worth */
  const measured = ({ change, interval: [low, high], like_the_last: like }) => [
    h("span", {
      class: "tier-bar",
      vars: {
        "--zero": across(0),
        "--low": across(low),
        "--high": across(high),
        "--at": across(change),
      },
    }),
    h(
      "span",
      { class: "tier-figure" },
      h("b", {}, signed(change)),
      h("small", {}, `${signed(low)} … ${signed(high)}`),
    ),
    like && h("span", { class: "visually-hidden" }, t("likeTheLast")),
  ];
  /** @param {Hit} hit */
  const heading = ({ kind, worth }) =>
    t(worth ? (kind === "bird" ? "birds" : "bonusCards") : "unmeasured");
  const rows = cards.slice(0, most).flatMap((hit, index) => {
    const { id, kind, worth } = hit;
    const [first, last] = worth?.ranks ?? [0, 0];
    const row = h(
      "button",
      { class: "tier", key: `card ${id}`, onclick: () => open(hit) },
      h(
        "span",
        { class: "tier-rank" },
        worth?.like_the_last && h("i", { "aria-hidden": true }, "≈"),
        worth?.rank,
      ),
      h(
        "span",
        { class: "tier-picture" },
        kind === "bird" ? portrait(id, catalogue.birds[id]) : icon("bonus"),
      ),
      h(
        "span",
        { class: "tier-name" },
        printed(hit, catalogue).name,
        first < last && h("small", {}, t("ranks", { first, last })),
      ),
      worth && measured(worth),
    );
    const begins = index === 0 || heading(hit) !== heading(cards[index - 1]);
    return begins ? [h("h2", {}, heading(hit)), row] : [row];
  });
  return [
    h("label", { class: "study" }, h("span", {}, t("study")), menu),
    h("p", { class: "method" }, t(study.unit), " ", t("likeMark"), " ", study.method),
    ...rows,
  ];
}
