// What has happened: the summary since your last turn, the whole log, and the spoken news.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { savedTable } from "../shell/saved.js";
import { namesOf } from "../shell/seats.js";
import { settingsButton } from "./settings.js";
import { t } from "./words.js";

/** @import { LogEntry, Table } from "../shared/types.js" */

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
 * Says once, with a count, what was done several times running.
 * @param {LogEntry[]} entries
 * @returns {LogEntry[]}
 */
function merged(entries) {
  const starts = [...entries.keys()].filter((at) => entries[at].text !== entries[at - 1]?.text);
  return starts.map((at, index) => {
    const { seat, text } = entries[at];
    const n = (starts[index + 1] ?? entries.length) - at;
    return { seat, text: n > 1 ? t("repeated", { text: text.replace(/[.。]$/, ""), n }) : text };
  });
}

/**
 * One passage for each player, which names them once.
 * @param {LogEntry[]} news
 * @param {string[]} names
 */
function passages(news, names) {
  const japanese = language() === "ja";
  return [...new Set(news.map(({ seat }) => seat))].map((seat) => {
    const texts = news.filter((entry) => entry.seat === seat).map(({ text }) => text);
    const name = seat === null ? [] : [names[seat], `The ${names[seat]}`];
    const subjects = name.map((who) => who + (japanese ? "が" : " "));
    return texts.reduce((passage, text, at) => {
      const subject = subjects.find((who) => text.startsWith(who) && texts[at - 1].startsWith(who));
      if (!subject) return passage + (japanese ? "" : " ") + text;
      const deed = text.slice(subject.length);
      return japanese ? passage + deed : `${passage.replace(/\.$/, "")}, ${deed}`;
    });
  });
}

/**
 * Opens the log, and meanwhile shows what happened since this seat's last turn.
 * @param {string} id
 * @param {Table} table
 */
export function logButton(id, table) {
  const read = table.seat === null ? table.log_length - 1 : savedTable(id)?.read[table.seat];
  const names = namesOf({ ...table, over: true }); // the log does not mark minded seats
  const told = passages(newsSince(table, read ?? 0), names).map((text) => h("span", {}, text));
  return h(
    "button",
    { class: "button quiet log-button", key: "log", onclick: () => openLog(id, table, read ?? 0) },
    glyph("log"),
    h("span", { class: [told.length > 0 && "visually-hidden"] }, t("log")),
    told.length > 0 && h("span", { class: "summary" }, told),
  );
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
    const news = entries.findIndex(({ seat }, at) => first + at >= read && seat !== table.seat);
    const cut = news >= 0 && read > 0 ? news : entries.length;
    /** @param {LogEntry[]} part */
    const lines = (part) =>
      merged(part).map(({ seat, text }) =>
        h("li", { vars: { "--seat": `var(--seat-${seat}, var(--line))` } }, text),
      );
    const list = h(
      "ol",
      { class: "log" },
      lines(entries.slice(0, cut)),
      cut < entries.length && h("li", { class: "log-mark" }, t("sinceYourTurn")),
      lines(entries.slice(cut)),
    );
    sheet.update(entries.length ? list : h("p", {}, t("emptyLog")));
    list.lastElementChild?.scrollIntoView();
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
