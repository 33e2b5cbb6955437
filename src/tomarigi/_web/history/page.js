// `#/history`: your results in each game, their trend, and your best house solo scores.

import { h, redraw } from "../shared/dom.js";
import { language, onLanguage, say } from "../shared/i18n.js";
import { reasonFor } from "../shell/api.js";
import { GAMES, loadCatalogue } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { setHeading } from "../shell/topbar.js";
import { segments } from "../shared/segments.js";
import { automaWords } from "../wingspan/automa-words.js";
import { bestByGoal, results, scoreOf } from "./results.js";
import { mean, trend } from "./trend.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Result } from "./results.js" */
/** @typedef {Record<string, { name: string }>} Goals */

const KINDS = /** @type {const} */ (["all", "together", "solo"]);

/** @param {Visit} visit */
export async function show({ root, signal }) {
  const filter = { game: results()[0]?.game ?? "wingspan", kind: "all" };

  /** @param {Partial<typeof filter>} change */
  function choose(change) {
    Object.assign(filter, change);
    draw().catch((error) => notify(reasonFor(error)));
  }

  async function draw() {
    const { goals } = /** @type {{ goals?: Goals }} */ (await loadCatalogue("hens"));
    if (signal.aborted || !goals) return;
    const { game, kind } = filter;
    const shown = results().filter(
      (result) =>
        result.game === game &&
        (kind === "all" || (kind === "solo") === (result.seats.length === 1)),
    );
    const games = Object.entries(GAMES).map(([value, { title }]) => ({ value, label: say(title) }));
    const kinds = KINDS.map((value) => ({ value, label: t(value) }));
    setHeading(t("history"));
    redraw(
      root,
      h(
        "div",
        { class: "history" },
        h(
          "header",
          {},
          h("div", {}, h("h1", {}, t("history")), h("p", {}, t("keptHere"))),
          segments("game", t("game"), games, game, (game) => choose({ game })),
          segments("kind", t("kind"), kinds, kind, (kind) => choose({ kind })),
        ),
        h(
          "div",
          { class: "history-column" },
          overview(shown),
          game === "hens" && kind !== "together" && bests(goals),
        ),
        shown.length > 0 &&
          h(
            "section",
            { class: "panel" },
            h("h2", {}, t("games")),
            h(
              "ol",
              { class: "history-games" },
              shown.map((result) => entry(result, goals)),
            ),
          ),
      ),
    );
  }

  onLanguage(() => choose({}), signal);
  await draw();
}

/** @param {Result[]} shown */
function overview(shown) {
  if (!shown.length) {
    const link = h("a", { class: "button primary", href: "#/" }, t("play"));
    return h("section", { class: "panel" }, h("p", {}, t("empty")), link);
  }
  const scores = shown.map(scoreOf);
  const contested = shown.filter(({ winners }) => winners.length);
  const wins = contested.filter(({ winners, seat }) => winners.includes(seat));
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const figure = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h(
    "section",
    { class: "panel" },
    h(
      "dl",
      { class: "history-figures" },
      figure(t("played"), shown.length),
      contested.length > 0 && figure(t("wins"), `${wins.length}/${contested.length}`),
      figure(t("best"), Math.max(...scores)),
      figure(t("mean"), mean(scores).toFixed(1)),
    ),
    shown.length > 1 && trend(shown),
  );
}

/** @param {Goals} goals */
function bests(goals) {
  const best = bestByGoal();
  const cards = Object.entries(goals).map(([number, { name }]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, best.get(Number(number)) ?? "–")),
  );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, t("bests")),
    h("dl", { class: "history-bests" }, cards),
  );
}

/**
 * @param {Result} result
 * @param {Goals} goals
 */
function entry(result, goals) {
  const { id, at, seat, seats, totals, winners, automa, goal } = result;
  const names = seats.map(({ name }) => name);
  if (automa) {
    const level = [automaWords(automa), result.automubon && automaWords("automubon")];
    names.push(t("automa", { level: level.filter(Boolean).join(" + ") }));
  }
  const rivals = names.flatMap((name, side) =>
    side === seat ? [] : t("rival", { name, n: totals[side] }),
  );
  const won = winners.includes(seat);
  const outcome = won ? (winners.length > 1 ? "shared" : "won") : winners.length ? "lost" : "solo";
  const day = new Date(at).toLocaleDateString(language(), { dateStyle: "medium" });
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/table/${id}` },
      h("b", {}, scoreOf(result)),
      h("span", {}, rivals.join(" · ") || (goal && goals[goal].name), h("small", {}, day)),
      h("span", { class: ["history-outcome", won && "won"] }, t(outcome)),
    ),
  );
}
