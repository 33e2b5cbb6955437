// Your unfinished games, and whose turn it is in each.

import { alertTurn } from "../friends/alerts.js";
import { adopted, loadProfile } from "../people/arrival.js";
import { personWith } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language, listOf, onLanguage, say } from "../shared/i18n.js";
import { Refusal, request } from "../shell/api.js";
import { gameOf, isOnShelf } from "../shell/games.js";
import { isPutAway, putAway, savedTable, savedTables, updateSaved } from "../shell/saved.js";
import { isDue, namesOf } from "../shell/seats.js";
import { setTitle } from "../shell/topbar.js";
import { cover } from "./cover.js";
import { t } from "./words.js";

/** @import { Summary } from "../shared/types.js" */

const POLL_MS = 10_000;
const MOST_ASKED = 100;

/** @param {AbortSignal} signal */
export function resumeList(signal) {
  const element = h("div", { class: "resume-slot" });
  /** @type {Summary[] | undefined} */
  let listed;

  function draw() {
    const shown = (listed ?? []).filter(({ id }) => !isPutAway(id));
    const n = shown.filter(isMine).length;
    const entries = shown
      .toSorted((a, b) => urgency(b) - urgency(a) || b.updated - a.updated)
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
  refresh()
    .then(adopted)
    .then((any) => (any ? refresh() : undefined));
  return element;
}

/**
 * The player's own, and any at which this browser has only a seat's token.
 * @returns {Promise<Summary[]>}
 */
async function gamesInPlay() {
  const own = (await loadProfile())?.tables ?? [];
  const tables = savedTables()
    .filter(({ id, over }) => !over && guestsAt(id).length && !own.some((it) => it.id === id))
    .slice(0, MOST_ASKED)
    .map(({ id }) => ({ id }));
  /** @type {(Summary | null)[]} */
  const asked = tables.length ? await request("summaries", { body: { tables } }) : [];
  const guests = asked.flatMap((summary) => summary ?? []);
  for (const { id, over } of guests) if (over) updateSaved(id, { over });
  return [...own, ...guests].filter(({ game, over }) => isOnShelf(game) && !over);
}

/** @param {string} id */
function guestsAt(id) {
  const held = Object.entries(savedTable(id)?.tokens ?? {});
  return held.flatMap(([seat, token]) => (personWith(token) ? [] : Number(seat)));
}

/** @param {Summary} summary */
function heldAt({ id, seat }) {
  return seat === null ? guestsAt(id) : [seat, ...guestsAt(id)];
}

/** @param {Summary} summary */
function isOffered(summary) {
  return heldAt(summary).some((seat) => summary.seats[seat]?.invited);
}

/** @param {Summary} summary */
function isMine(summary) {
  return isDue(summary, heldAt(summary));
}

/** @param {Summary} summary */
function urgency(summary) {
  return isMine(summary) ? 2 : Number(isOffered(summary));
}

/** @param {Summary} summary */
function standing(summary) {
  const { seats, started, paused, waiting } = summary;
  if (isMine(summary)) return t("yourTurn");
  if (isOffered(summary)) return t("rematchOffered");
  if (!started) return t("seatsOpen", { n: seats.filter(({ taken }) => !taken).length });
  if (paused) return t("paused");
  if (heldAt(summary).some((seat) => seats[seat]?.away)) return t("minded");
  return t("theirTurn", { names: listOf(waiting.map((seat) => namesOf(summary)[seat])) });
}

/**
 * @param {Summary} summary
 * @param {() => void} changed
 */
function entry(summary, changed) {
  const { id, seats, updated } = summary;
  const game = say(gameOf(summary.game).title);
  const onclick = () => {
    if (!confirm(t("putAwaySure", { game }))) return;
    putAway(id, true);
    changed();
  };
  const when = new Date(updated * 1000).toLocaleString(language(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const who = seats.filter(({ taken, invited }) => taken || invited).map(({ name }) => name);
  if (seats.length === 1) who.push(t("solo"));
  return h(
    "li",
    { class: [urgency(summary) > 0 && "due"] },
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
        onclick,
      },
      glyph("close"),
    ),
  );
}
