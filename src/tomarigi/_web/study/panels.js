// The parts of the progress page.

import { percent, signed } from "../coach/lines.js";
import { figure, plot } from "../history/trend.js";
import { h } from "../shared/dom.js";
import { levelName } from "../shell/seats.js";
import { dayOf, t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Categories, Example, Insights, Puzzles } from "./types.js" */

const MOST_PLOTTED = 40;

/**
 * @param {string} title
 * @param {Child[]} content
 */
function panel(title, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, title), ...content);
}

/** @param {Insights} insights */
export function leaksPanel({ leaks, needed, games, reviewed, waiting }) {
  const listed = leaks.map((leak) =>
    h(
      "li",
      {},
      h("h3", {}, leak.name, h("b", {}, t("aGame", { n: leak.points_per_game.toFixed(1) }))),
      h("p", { class: "study-lesson" }, leak.lesson),
      h("p", { class: "coach-aside" }, t("inGames", { n: leak.games, all: games })),
      h("ol", { class: "history-games" }, leak.examples.map(example)),
    ),
  );
  const unplayed = !reviewed && !waiting;
  const none = unplayed
    ? t("empty")
    : needed
      ? t("needed", { n: needed })
      : t("noLeak", { n: games });
  return panel(
    t("leaks"),
    listed.length ? h("ol", { class: "study-leaks" }, listed) : h("p", {}, none),
    waiting > 0 && h("p", { class: "coach-aside" }, t("waiting", { n: waiting })),
    unplayed && h("a", { class: "button primary", href: "#/" }, t("play")),
  );
}

/** @param {Example} example */
function example({ table, seat, number, grade, ended, when, points, played, better }) {
  const href = grade
    ? `#/review/${table}/${seat}/${number}`
    : `#/replay/${table}/${number - 1}/${seat}`;
  return h(
    "li",
    {},
    h(
      "a",
      { href, key: href },
      h("span", {}, t("example", { played, better }), h("small", {}, `${dayOf(ended)} · ${when}`)),
      h("span", { class: "history-outcome" }, t("lost", { n: points.toFixed(1) })),
    ),
  );
}

/**
 * @param {string} game
 * @param {Puzzles} own
 */
export function puzzlesPanel(game, { due, puzzles: [first] }) {
  const later = first ? t("noneDue", { day: dayOf(first.due) }) : t("noPuzzles");
  return panel(
    t("puzzles"),
    h("p", {}, due ? t("due", { n: due }) : later),
    h(
      "div",
      { class: "study-buttons" },
      due > 0 &&
        h("a", { class: "button primary", key: "drill", href: `#/drill/${first.id}` }, t("drill")),
      h("a", { class: "button", key: "daily", href: `#/daily/${game}` }, t("daily")),
    ),
  );
}

/**
 * @param {Insights} insights
 * @param {number[]} ratings the latest first
 */
export function timePanel({ accuracy, reviewed, history }, ratings) {
  const accuracies = history.slice(0, MOST_PLOTTED).map((game) => Math.round(100 * game.accuracy));
  const rated = ratings.slice(0, MOST_PLOTTED);
  return panel(
    t("overTime"),
    h(
      "dl",
      { class: "history-figures" },
      figure(t("reviewed"), reviewed),
      accuracy !== null && figure(t("accuracy"), percent(accuracy)),
      rated.length > 0 && figure(t("rating"), rated[0]),
    ),
    accuracies.length > 1 &&
      plot(accuracies.toReversed(), {
        name: t("accuracy"),
        caption: t("accuracyKey", { n: accuracies.length }),
      }),
    rated.length > 1 &&
      plot(rated.toReversed(), {
        name: t("rating"),
        caption: t("ratingKey", { n: rated.length }),
        span: 1,
      }),
  );
}

/**
 * @param {Categories} categories
 * @param {Record<string, string>} names of the score's parts
 */
export function categoriesPanel({ own, theirs, level, games, players, level_games: bots }, names) {
  const parts = Object.keys(own);
  const longest = Math.max(1, ...[own, theirs ?? {}].flatMap(Object.values).map(Math.abs));
  /** @param {Record<string, number>} pad */
  const total = (pad) => parts.reduce((sum, part) => sum + pad[part], 0);
  /** @type {(points: number, kind: string) => HTMLElement} */
  const bar = (points, kind) =>
    h("span", { class: ["study-bar", kind], vars: { "--share": `${Math.abs(points) / longest}` } });
  /** @type {(name: Child, mine: number, other?: number) => HTMLElement} */
  const row = (name, mine, other) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, mine.toFixed(1).replace("-", "−")),
      h("td", {}, other?.toFixed(1).replace("-", "−") ?? "…"),
      h(
        "td",
        { class: [other !== undefined && mine < other && "short"] },
        other !== undefined && signed(mine - other),
      ),
    );
  /** @type {(name: string, kind?: string) => HTMLElement} */
  const head = (name, kind) => h("th", { scope: "col", class: [kind] }, name);
  return panel(
    t("categories", { level: levelName(level) }),
    h(
      "table",
      { class: "study-parts" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          head(t("part")),
          head(t("you"), "own"),
          head(levelName(level), "theirs"),
          head(t("gap")),
        ),
      ),
      h(
        "tbody",
        {},
        parts.map((part) =>
          row(
            [names[part] ?? part, bar(own[part], "own"), theirs && bar(theirs[part], "theirs")],
            own[part],
            theirs?.[part],
          ),
        ),
      ),
      h("tfoot", {}, row(t("total"), total(own), theirs ? total(theirs) : undefined)),
    ),
    h(
      "p",
      { class: "coach-aside" },
      bots ? t("averages", { n: games, players, bots }) : t("measuring"),
    ),
  );
}
