// The tier list: cards by measured worth, each with its interval.

import { h } from "../../../shared/dom.js";
import { icon } from "../icons.js";
import { portrait } from "../portraits/index.js";
import { printed } from "./faces.js";
import { t } from "./words.js";

/** @import { Catalogue } from "../types.js" */
/** @import { Found, Hit, Study, Worth } from "./search.js" */

export const STUDY_TERMS = ["sets", "players", "round"];
/** @type {Record<string, "studySets" | "studyPlayers" | "studyRound">} */
const LABELS = { sets: "studySets", players: "studyPlayers", round: "studyRound" };

/** @param {Study} study */
export function termsOf({ sets, players, round }) {
  return { sets: `${sets}`, players: `${players}`, round: `${round}` };
}

/**
 * A menu for each term. Not every mix of them was measured, so a choice may change the others.
 * @param {Study} shown
 * @param {Study[]} studies
 * @param {(terms: Record<string, string>) => void} choose
 */
function studyMenus(shown, studies, choose) {
  /** @param {Study} study */
  const likeness = ({ names }) => STUDY_TERMS.filter((it) => names[it] === shown.names[it]).length;
  const nearestFirst = [...studies].sort((a, b) => likeness(b) - likeness(a));
  const menus = STUDY_TERMS.map((term) => {
    const offered = [...new Set(studies.map(({ names }) => names[term]))];
    /** @param {Event} event */
    function onchange({ target }) {
      const { value } = /** @type {HTMLSelectElement} */ (target);
      choose(termsOf(nearestFirst.find(({ names }) => names[term] === value) ?? shown));
    }
    const options = offered.map((it) => h("option", { selected: it === shown.names[term] }, it));
    const menu = h("select", { key: `study ${term}`, onchange }, options);
    return h("label", {}, h("span", {}, t(LABELS[term])), menu);
  });
  return h("div", { class: "study" }, menus);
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
    studyMenus(study, studies, choose),
    h("p", { class: "method" }, t(study.unit), " ", t("likeMark"), " ", study.method),
    ...rows,
  ];
}
