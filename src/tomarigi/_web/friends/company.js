// The people at a table in play: a button in the top bar, the sheet behind it, and news of them.

import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { openSheet } from "../shared/sheet.js";
import { notify } from "../shell/notice.js";
import { isDue, standInNews } from "../shell/seats.js";
import { alertSwitch, alertTurn } from "./alerts.js";
import { duration, turnClock } from "./clock.js";
import { hasCompany, roster } from "./roster.js";
import { folded, shareBox } from "./share.js";
import { t } from "./words.js";

/** @import { Bar, Table } from "../shared/types.js" */
/** @import { Sitting } from "../table/sitting.js" */

export class Company {
  #roster = h("div");
  #clock;
  /** @type {Table | null} */
  #table = null;

  /**
   * @param {Sitting} sitting
   * @param {AbortSignal} signal
   */
  constructor(sitting, signal) {
    this.sitting = sitting;
    this.#clock = turnClock(signal);
  }

  /**
   * @param {Table} table
   * @param {string} game its title
   */
  update(table, game) {
    const before = this.#table;
    this.#table = table;
    this.#clock.set(table);
    redraw(this.#roster, roster(this.sitting, table));
    if (before && table.rematch && !before.rematch && !document.querySelector("dialog.result")) {
      notify(t("rematchNews"));
    }
    const known = before ? standInNews(before) : [];
    const news = standInNews(table).filter((text) => !known.includes(text));
    if (news.length > 0 && !table.over) notify(news.join(" "));
    if (!before || table.over) return;
    if (isDue(table, this.sitting.seats) && !isDue(before, this.sitting.seats)) {
      alertTurn(table.id, game);
    }
    table.seats.forEach(({ name, away }, seat) => {
      if (away === before.seats[seat].away || seat === table.seat) return;
      notify(t(`${away ?? "back"}News`, { name }));
    });
  }

  button() {
    const watching = this.sitting.seats.length === 0;
    return h(
      "button",
      { class: "button quiet company-button", key: "company", onclick: () => this.#open() },
      glyph(watching ? "eye" : "people"),
      h(
        "span",
        { class: [!watching && "visually-hidden"] },
        t(watching ? "watching" : "atTheTable"),
      ),
      this.#clock.element,
    );
  }

  /**
   * What takes over the prompt bar while a bot minds the viewer's own seat.
   * @returns {Bar | undefined}
   */
  mindedBar() {
    const seat = this.#table?.seat ?? null;
    const away = seat !== null && this.#table?.seats[seat].away;
    if (!away) return undefined;
    const onclick = () => this.sitting.setAway(seat, false);
    return {
      prompt: t(away === "left" ? "youLeft" : "youRanOut"),
      buttons: h("button", { class: "button primary", key: "come back", onclick }, t("comeBack")),
    };
  }

  #open() {
    const table = this.#table;
    if (!table) return;
    const { id, token } = this.sitting;
    const playing = table.seat !== null && !table.over && hasCompany(table);
    const name = table.seats[table.seat ?? 0].name;
    openSheet(
      { title: t("atTheTable"), class: "company" },
      this.#roster,
      standInNews(table).map((text) => h("p", {}, text)),
      table.clock && h("p", {}, t("clockOf", { time: duration(table.clock) })),
      playing && [h("p", {}, t("leaveHint")), alertSwitch()],
      token &&
        folded("move seat", t("moveSeat"), () => [
          h("p", {}, t("moveHint", { name })),
          shareBox(`seat/${id}/${token}`),
        ]),
      folded("watch link", t("watchLink"), () => [
        h("p", {}, t("watchHint")),
        shareBox(`table/${id}`),
      ]),
    );
  }
}
