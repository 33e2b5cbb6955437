// The unfinished games of this browser, and whose turn it is in each.

import { alertTurn } from "../friends/alerts.js";
import { keepResult } from "../history/results.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language, listOf, onLanguage, say } from "../shared/i18n.js";
import { Refusal, request } from "../shell/api.js";
import { gameOf, isOnShelf } from "../shell/games.js";
import { keepRematch, savedTable, savedTables, updateSaved } from "../shell/saved.js";
import { isDue, namesOf } from "../shell/seats.js";
import { setTitle } from "../shell/topbar.js";
import { cover } from "./cover.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/**
 * @typedef {Pick<Table, "id" | "game" | "seats" | "started" | "over" | "waiting" | "rematch">
 *   & { updated: number }} Summary
 */

const POLL_MS = 10_000;
const MOST_ASKED = 100;
// For so long after a game, a rival may still ask for a rematch.
const REMATCH_MS = 14 * 24 * 3600 * 1000;

/** @param {AbortSignal} signal */
export function resumeList(signal) {
  const element = h("div", { class: "resume-slot" });
  /** @type {Summary[] | undefined} */
  let listed;

  function draw() {
    const shown = (listed ?? []).filter(({ id }) => !savedTable(id)?.putAway);
    const n = shown.filter(isMine).length;
    const entries = shown
      .toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)) || b.updated - a.updated)
      .map((summary) => entry(summary, draw));
    setTitle(n ? t("gamesDue", { n }) : undefined);
    redraw(
      element,
      entries.length > 0 &&
        h(
          "section",
          { class: "resume" },
          h("h2", {}, t("resume")),
          h("ul", { key: "games" }, entries),
        ),
    );
  }

  async function refresh() {
    const before = listed;
    try {
      listed = await gamesInPlay();
    } catch (error) {
      // The last list stays up while the server is away.
      if (!(error instanceof Refusal)) throw error;
    }
    if (signal.aborted) return;
    for (const { id, game } of listed?.filter(isMine) ?? []) {
      const known = !before || before.some((old) => old.id === id && isMine(old));
      if (!known) alertTurn(id, say(gameOf(game).title));
    }
    draw();
  }

  const timer = setInterval(refresh, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  window.addEventListener("focus", refresh, { signal });
  onLanguage(refresh, signal);
  refresh();
  return element;
}

/**
 * On the way, it notes the results and rematches that came while this browser was elsewhere.
 * @returns {Promise<Summary[]>}
 */
async function gamesInPlay() {
  const tables = savedTables()
    .filter(
      ({ over, putAway, playedAt }) => !putAway && (!over || Date.now() - playedAt < REMATCH_MS),
    )
    .sort((a, b) => Number(a.over) - Number(b.over))
    .slice(0, MOST_ASKED)
    .map(({ id }) => ({ id }));
  /** @type {(Summary | null)[]} */
  const asked = tables.length ? await request("summaries", { body: { tables } }) : [];
  const found = asked.flatMap((summary) => (summary && isOnShelf(summary.game) ? summary : []));
  for (const { id, over, updated } of found) {
    if (over && !savedTable(id)?.over) keepResult(await request(`tables/${id}`), updated * 1000);
  }
  const rematched = found.filter(({ rematch }) => rematch && !savedTable(rematch));
  for (const { id, rematch } of rematched) if (rematch) keepRematch(id, rematch);
  return rematched.length ? gamesInPlay() : found.filter(({ over }) => !over);
}

/** @param {string} id */
function heldAt(id) {
  return Object.keys(savedTable(id)?.tokens ?? {}).map(Number);
}

/** @param {Summary} summary */
function isMine(summary) {
  return isDue(summary, heldAt(summary.id));
}

/** @param {Summary} summary */
function standing(summary) {
  const { id, seats, started, waiting } = summary;
  if (isMine(summary)) return t("yourTurn");
  if (!started) return t("seatsOpen", { n: seats.filter(({ taken }) => !taken).length });
  if (heldAt(id).some((seat) => seats[seat].away)) return t("minded");
  return t("theirTurn", { names: listOf(waiting.map((seat) => namesOf(summary)[seat])) });
}

/**
 * @param {Summary} summary
 * @param {() => void} changed
 */
function entry(summary, changed) {
  const { id, seats, updated } = summary;
  const game = say(gameOf(summary.game).title);
  const putAway = () => {
    if (!confirm(t("putAwaySure", { game }))) return;
    updateSaved(id, { putAway: true });
    changed();
  };
  const when = new Date(updated * 1000).toLocaleString(language(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const who = seats.filter(({ taken }) => taken).map(({ name }) => name);
  if (seats.length === 1) who.push(t("solo"));
  return h(
    "li",
    { class: [isMine(summary) && "due"] },
    h(
      "a",
      { href: `#/table/${id}`, key: `resume ${id}` },
      cover(summary.game),
      h(
        "span",
        {},
        h("strong", {}, game),
        h("small", {}, who.join(" · ")),
        h("small", {}, h("b", {}, standing(summary)), ` · ${when}`),
      ),
    ),
    h(
      "button",
      {
        class: "button quiet",
        key: `put away ${id}`,
        "aria-label": t("putAway", { game, when }),
        onclick: putAway,
      },
      glyph("close"),
    ),
  );
}
