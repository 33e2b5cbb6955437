// What has happened: the summary since your last turn, the whole log, and the spoken news.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { savedTable } from "../shell/saved.js";
import { namesOf } from "../shell/seats.js";
import { loadStyles } from "../shell/styles.js";
import { t } from "./log-words.js";
import { summary } from "./news.js";
import { settingsButton } from "./settings.js";

/** @import { LogEntry, Table } from "../shared/types.js" */

await loadStyles(new URL("log.css", import.meta.url));

/**
 * What others did after the log was `length` entries long.
 * @param {Table} table
 * @param {number} length
 */
function newsSince(table, length) {
  const start = Math.max(0, table.log.length - (table.log_length - length));
  return merged(table.log.slice(start).filter(({ seat }) => seat !== table.seat));
}

/**
 * Cuts a list wherever `key` changes.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} key
 */
function runs(items, key) {
  const starts = [...items.keys()].filter(
    (at) => at === 0 || key(items[at]) !== key(items[at - 1]),
  );
  return starts.map((at, index) => items.slice(at, starts[index + 1]));
}

/**
 * Says once, with a count, what was done several times running.
 * @param {LogEntry[]} entries
 * @returns {LogEntry[]}
 */
function merged(entries) {
  return runs(entries, ({ text }) => text).map(([entry, ...again]) => {
    const blanks = { text: entry.text.replace(/[.。]$/, ""), n: again.length + 1 };
    return again.length > 0 ? { ...entry, text: t("repeated", blanks) } : entry;
  });
}

/**
 * Opens the log, and meanwhile shows what each rival did since this seat's last turn.
 * @param {string} id
 * @param {Table} table
 */
export function logButton(id, table) {
  const read = table.seat === null ? 0 : savedTable(id)?.read[table.seat];
  const { news } = table;
  return h(
    "button",
    { class: "button quiet log-button", key: "log", onclick: () => openLog(id, table, read ?? 0) },
    glyph("log"),
    h("span", { class: [news.length > 0 && "visually-hidden"] }, t("log")),
    news.length > 0 && summary(news, plainNames(table)),
  );
}

/**
 * The log does not mark minded seats.
 * @param {Table} table
 */
function plainNames(table) {
  return namesOf({ ...table, over: true });
}

/**
 * The log under a heading for each round, and a smaller one for each turn.
 * @param {LogEntry[]} entries
 * @param {string[]} names
 * @param {LogEntry} [unread] the passage that begins with it is marked
 */
function byRounds(entries, names, unread) {
  /** @param {number | null} seat */
  const colour = (seat) => ({ "--seat": `var(--seat-${seat}, var(--line))` });
  /** @param {LogEntry[]} lines */
  const passage = (lines) => {
    const [{ active, turn }] = lines;
    const blanks = { name: names[active ?? 0], n: turn ?? 0 };
    return [
      lines[0] === unread && h("p", { class: "log-mark" }, t("sinceYourTurn")),
      active !== null &&
        h("h4", { vars: colour(active) }, t(turn ? "nthTurnOf" : "turnOf", blanks)),
      h(
        "ol",
        {},
        merged(lines).map(({ seat, text }) => h("li", { vars: colour(seat) }, text)),
      ),
    ];
  };
  const rounds = runs(entries, ({ round }) => round).map((lines) =>
    h(
      "section",
      {},
      h("h3", {}, lines[0].round ? t("round", { n: lines[0].round }) : t("setUp")),
      runs(lines, passageOf).flatMap(passage),
    ),
  );
  return h("div", { class: "log" }, rounds);
}

/** @param {LogEntry} entry */
function passageOf({ round, turn, active }) {
  return `${round} ${turn} ${active}`;
}

/**
 * @param {string} id
 * @param {Table} table
 * @param {number} read
 */
async function openLog(id, table, read) {
  const sheet = openSheet({ title: t("log"), class: "log-sheet" });
  // A phone's top bar has no room for it.
  document.querySelector(".log-sheet h2")?.after(settingsButton("log-settings"));
  /**
   * @param {LogEntry[]} entries
   * @param {number} first the place of the first of them in the whole log
   */
  const fill = (entries, first) => {
    const unread = entries.find(
      (entry, at) =>
        read > 0 &&
        first + at >= read &&
        entry.active !== table.seat &&
        at > 0 &&
        passageOf(entry) !== passageOf(entries[at - 1]),
    );
    const log = byRounds(entries, plainNames(table), unread);
    sheet.update(entries.length ? log : h("p", {}, t("emptyLog")));
    (log.querySelector(".log-mark") ?? [...log.querySelectorAll("li")].at(-1))?.scrollIntoView();
  };
  fill(table.log, table.log_length - table.log.length);
  if (table.log.length === table.log_length) return;
  const token = table.seat === null ? undefined : savedTable(id)?.tokens[table.seat];
  try {
    fill(await request(`tables/${id}/log`, { token }), 0);
  } catch (error) {
    notify(reasonFor(error));
  }
}

/** Tells a screen reader each rival's move, once. */
export function announcer() {
  const element = h("div", { class: "visually-hidden", role: "log" });
  let heard = Infinity;

  /** @param {Table} table */
  function hear(table) {
    if (table.log_length > heard) {
      element.append(...newsSince(table, heard).map(({ text }) => h("p", {}, text)));
      while (element.childElementCount > table.log.length) element.firstChild?.remove();
    }
    heard = table.log_length;
  }

  return { element, hear };
}
