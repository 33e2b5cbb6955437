// `#/history`: your results in each game, and their trend.

import { loadProfile } from "../people/arrival.js";
import { me } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { language, onLanguage, say } from "../shared/i18n.js";
import { reasonFor, request } from "../shell/api.js";
import { gameOf, games, loadCatalogue } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { rivalName } from "../shell/seats.js";
import { setHeading } from "../shell/topbar.js";
import { segments } from "../shared/segments.js";
import { ratingPanel } from "./rating.js";
import { openPad } from "./real-table.js";
import { counted, loadResults, scoreOf, standingOf } from "./results.js";
import { figure, mean, trend } from "./trend.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Past, Result } from "./results.js" */

const KINDS = /** @type {const} */ (["all", "together", "solo"]);

/** @param {Visit} visit */
export async function show({ root, signal }) {
  let results = await loadResults();
  const [profile, anchors] = await Promise.all([loadProfile(), request("ratings")]);
  const filter = { game: results[0]?.game ?? games()[0].id, kind: "all" };

  /** @param {Partial<typeof filter>} change */
  function choose(change) {
    Object.assign(filter, change);
    draw().catch((error) => notify(reasonFor(error)));
  }

  async function reload() {
    results = await loadResults().catch(() => results);
    choose({});
  }

  async function draw() {
    const { game, kind } = filter;
    const [past = {}, catalogue] = await Promise.all([
      gameOf(game).history?.(),
      loadCatalogue(game),
    ]);
    if (signal.aborted || game !== filter.game) return;
    const shown = results
      .filter((result) => result.game === game)
      .filter(({ seats }) => kind === "all" || (kind === "solo") === (seats.length === 1));
    const titles = games().map(({ id, title }) => ({ value: id, label: say(title) }));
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
          h("div", {}, h("h1", {}, t("history")), h("p", {}, me()?.name)),
          segments("game", t("game"), titles, game, (game) => choose({ game })),
          segments("kind", t("kind"), kinds, kind, (kind) => choose({ kind })),
        ),
        h(
          "div",
          { class: "history-column" },
          overview(shown),
          kind !== "solo" && shown.length > 0 && ratingPanel(profile?.ratings[game], anchors[game]),
          kind !== "together" && past.soloPanel?.(counted(shown), catalogue),
        ),
        shown.length > 0 &&
          h(
            "section",
            { class: "panel" },
            h("h2", {}, t("games")),
            h(
              "ol",
              { class: "history-games" },
              shown.map((result) => entry(result, past, catalogue, reload)),
            ),
          ),
      ),
    );
  }

  // The bots' names come worded.
  onLanguage(reload, signal);
  await draw();
}

/** @param {Result[]} all */
function overview(all) {
  const shown = counted(all);
  if (!shown.length) {
    const link = h("a", { class: "button primary", href: "#/" }, t("play"));
    return h(
      "section",
      { class: "panel" },
      h("p", {}, t(all.length ? "noneCounts" : "empty")),
      link,
    );
  }
  const scores = shown.map(scoreOf);
  const contested = shown.filter(({ winners }) => winners.length);
  const wins = contested.filter(({ winners, seat }) => winners.includes(seat));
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
    all.length > shown.length && h("p", {}, t("leftOut", { n: all.length - shown.length })),
  );
}

/**
 * @param {Result} result
 * @param {Past} past
 * @param {unknown} catalogue
 * @param {() => void} reload
 */
function entry(result, past, catalogue, reload) {
  const { id, ended, seat, seats, totals, winners, game, counts } = result;
  const names = seats.map(({ name }) => name);
  if (totals.length > seats.length) names.push(past.rivalIn?.(result) ?? rivalName(game));
  const rivals = names.flatMap((name, side) =>
    side === seat ? [] : t("rival", { name, n: totals[side] }),
  );
  const won = winners.includes(seat);
  const outcome = won ? (winners.length > 1 ? "shared" : "won") : winners.length ? "lost" : "solo";
  const real = result.notes.includes("real_table");
  const day = new Date(ended * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
  return h(
    "li",
    {},
    h(
      real ? "button" : "a",
      real
        ? { onclick: () => openPad(result, names, catalogue, reload) }
        : { href: `#/table/${id}` },
      h("b", {}, scoreOf(result)),
      h(
        "span",
        {},
        rivals.join(" · ") || past.subject?.(result, catalogue),
        h("small", {}, [day, standingOf(result)].filter(Boolean).join(" · ")),
      ),
      counts && h("span", { class: ["history-outcome", won && "won"] }, t(outcome)),
    ),
  );
}
