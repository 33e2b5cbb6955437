// `#/review/ID`: accuracy and luck by player, the win-chance graph, and the turns that mattered.

import { chance, costOf, gradeBadge, percent, planOf, signed } from "../coach/lines.js";
import { t as coach } from "../coach/words.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage, say } from "../shared/i18n.js";
import { failure } from "../shell/failure.js";
import { gameOf } from "../shell/games.js";
import { perch } from "../shell/perch.js";
import { savedTable } from "../shell/saved.js";
import { rivalName } from "../shell/seats.js";
import { setHeading } from "../shell/topbar.js";
import { graph } from "./graph.js";
import { shareButton } from "./keeping.js";
import { showMoment } from "./moment.js";
import { awaitReview, momentsOf } from "./source.js";
import { t } from "./words.js";

/** @import { Grade, Moment, Review } from "../coach/types.js" */
/** @import { Visit } from "../shell/router.js" */

/** @type {Grade[]} */
const GRADES = ["inaccuracy", "mistake", "blunder"];

/** @param {Visit} visit */
export async function show({ root, path: [given = "", wanted, number], signal }) {
  const id = encodeURIComponent(given);
  let seat = Number(wanted ?? Object.keys(savedTable(id)?.tokens ?? {})[0]) || 0;
  /** @type {Review | null} */
  let review = null;
  const figure = h("figure");
  const bar = h("progress", { max: 1, value: 0, "aria-labelledby": "review-working" });
  const queued = h("p", { role: "status" });
  const sizes = new ResizeObserver(() => requestAnimationFrame(drawGraph));
  sizes.observe(root);
  let looking = new AbortController();
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    looking.abort();
  });

  async function load() {
    if (!review) {
      setHeading(coach("review"));
      redraw(root, working(id, bar, queued));
    }
    review = await awaitReview(id, signal, (done, wait) => {
      bar.value = done;
      if (queued.textContent !== wait) queued.textContent = wait;
    });
    const moment = review && momentsOf(review, seat).find((one) => `${one.number}` === number);
    looking.abort();
    looking = new AbortController();
    if (moment) await showMoment(root, id, moment, looking.signal);
    else draw();
  }

  /** @param {number} chosen */
  function choose(chosen) {
    seat = chosen;
    history.replaceState(null, "", `#/review/${id}/${seat}`);
    draw();
  }

  function drawGraph() {
    if (!review || !figure.isConnected) return;
    const { game, players, scores } = review;
    const names = scores.map((_, side) => players[side]?.name ?? rivalName(game));
    redraw(figure, graph(review, { id, names, seat, width: figure.clientWidth }));
  }

  function draw() {
    if (!review) return;
    if (!review.players[seat]) seat = 0;
    const title = t("title", { game: say(gameOf(review.game).title) });
    const replay = { class: "button", key: "replay", href: `#/replay/${id}/0/${seat}` };
    const share = shareButton(id, () => `review/${id}`);
    setHeading(title, h("div", { class: "replay-links" }, h("a", replay, coach("replay")), share));
    redraw(
      root,
      h(
        "div",
        { class: "review" },
        h(
          "header",
          {},
          h("h1", {}, title),
          !review.over && h("p", {}, t("cutOff", { n: review.decisions.length })),
        ),
        h(
          "div",
          { class: "review-summary" },
          players(review, seat, choose),
          h(
            "section",
            { class: "panel" },
            h("h2", {}, t(review.alone ? "expected" : "chances")),
            figure,
            h("p", {}, t("fairness")),
          ),
        ),
        moments(id, momentsOf(review, seat)),
      ),
    );
    drawGraph();
  }

  onLanguage(() => load().catch((error) => redraw(root, failure(error))), signal);
  await load();
}

/**
 * @param {string} id
 * @param {HTMLElement} bar
 * @param {HTMLElement} queued
 */
function working(id, bar, queued) {
  return h(
    "section",
    { class: "interlude review-working" },
    perch(),
    h("h1", { id: "review-working" }, t("working")),
    bar,
    queued,
    h("a", { class: "button quiet", href: `#/replay/${id}` }, t("meanwhile")),
  );
}

/**
 * Each player's card also chooses whose turns are listed.
 * @param {Review} review
 * @param {number} chosen
 * @param {(seat: number) => void} choose
 */
function players({ players, accuracy, scores }, chosen, choose) {
  const cards = players.map(({ name, grades, luck }, seat) =>
    h(
      "button",
      {
        class: "review-player",
        key: `player ${seat}`,
        "aria-pressed": seat === chosen,
        vars: { "--seat": `var(--seat-${seat})` },
        onclick: () => choose(seat),
      },
      h(
        "span",
        { class: "review-name" },
        h("b", {}, name),
        h("small", {}, t("points", { n: scores[seat] })),
      ),
      h("span", { class: "review-figure" }, t("accuracy"), h("b", {}, percent(accuracy[seat]))),
      h(
        "span",
        { class: "review-figure" },
        t("luck"),
        h("b", {}, signed(luck.total)),
        h("small", {}, t("luckParts", { deal: signed(luck.deal), play: signed(luck.play) })),
      ),
      h(
        "span",
        { class: "review-grades" },
        GRADES.map((grade) =>
          h("span", { class: grades[grade] ? "" : "none" }, gradeBadge(grade), grades[grade]),
        ),
      ),
    ),
  );
  return h("div", { class: "review-players", role: "group", "aria-label": t("whose") }, cards);
}

/**
 * @param {string} id
 * @param {Moment[]} listed
 */
function moments(id, listed) {
  /** @param {Moment} moment */
  const place = ({ number, seat }) => `${id}/${number - 1}/${seat}`;
  const items = listed.map((moment) =>
    h(
      "li",
      {},
      h("h3", {}, gradeBadge(moment.grade), moment.when, h("small", {}, costOf(moment))),
      moment.theme_name && h("p", { class: "coach-aside" }, moment.theme_name),
      h(
        "dl",
        {},
        h("dt", {}, t("played"), !moment.decided && h("b", {}, chance(moment.win_chance))),
        h("dd", {}, planOf({ ...moment.played, reasons: [] })),
        h("dt", {}, t("better"), !moment.decided && h("b", {}, chance(moment.better.win_chance))),
        h("dd", {}, planOf(moment.better)),
      ),
      h(
        "a",
        {
          class: "button quiet",
          key: `see ${moment.number}`,
          href: `#/review/${id}/${moment.seat}/${moment.number}`,
        },
        t("seeIt"),
      ),
      h("a", { class: "button quiet", href: `#/puzzle/${place(moment)}` }, t("tryAgain")),
    ),
  );
  const puzzles = listed.length > 0 && { key: "puzzles", href: `#/puzzle/${place(listed[0])}` };
  return h(
    "section",
    { class: "panel review-moments" },
    h(
      "header",
      {},
      h("h2", {}, t("moments")),
      puzzles && h("a", { class: "button primary", ...puzzles }, t("puzzles")),
    ),
    puzzles ? h("ol", {}, items) : h("p", {}, t("flawless")),
  );
}
