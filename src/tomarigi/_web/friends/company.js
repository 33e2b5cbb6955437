// The people at a table in play: a button in the top bar, the sheet behind it, and news of them.

import { personWith } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { isDue, standInNews } from "../shell/seats.js";
import { soundChange } from "../table/sounds.js";
import { alertSwitch, alertTurn, noteSeen } from "./alerts.js";
import { duration, turnClock } from "./clock.js";
import { deleteButton, renameForm } from "./hosting.js";
import { hasCompany, roster } from "./roster.js";
import { folded, shareBox } from "./share.js";
import { Talk } from "./talk.js";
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
    this.talk = new Talk(sitting);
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
    this.talk.hear(table);
    if (before && table.rematch && !before.rematch && !document.querySelector("dialog.result")) {
      notify(t("rematchNews"));
    }
    const known = before ? standInNews(before) : [];
    const news = standInNews(table).filter((text) => !known.includes(text));
    if (news.length > 0 && !table.over) notify(news.join(" "));
    noteSeen(before, table);
    if (!before) return;
    const fallenDue = isDue(table, this.sitting.seats) && !isDue(before, this.sitting.seats);
    if (table.version > before.version) soundChange(before, table, fallenDue);
    if (fallenDue) alertTurn(table.id, game);
    if (table.over || !before.started) return;
    table.seats.forEach(({ name, away, reissued }, seat) => {
      if (reissued > before.seats[seat].reissued) notify(t("reissuedNews", { name }));
      if (away === before.seats[seat].away || seat === table.seat) return;
      notify(t(`${away ?? "back"}News`, { name }));
    });
  }

  button() {
    const watching = this.sitting.seats.length === 0;
    const { unread } = this.talk;
    const onclick = () => {
      document.querySelector(".company-button")?.classList.remove("unread");
      this.#open();
    };
    return h(
      "button",
      { class: ["button quiet company-button", unread && "unread"], key: "company", onclick },
      glyph(watching ? "eye" : "people"),
      h(
        "span",
        { class: [!watching && "visually-hidden"] },
        t(watching ? "watching" : unread ? "unread" : "atTheTable"),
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
      prompt: t(this.#table?.paused ? `${away}Paused` : away === "left" ? "youLeft" : "youRanOut"),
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
      token && hasCompany(table) && this.talk.panel(),
      standInNews(table).map((text) => h("p", {}, text)),
      table.clock && h("p", {}, t("clockOf", { time: duration(table.clock) })),
      playing && h("p", {}, t("leaveHint")),
      (playing || (table.clock && table.seat !== null && !table.over)) && alertSwitch(),
      table.league && h("a", { class: "button", href: `#/league/${table.league}` }, t("toLeague")),
      renameForm(this.sitting, table),
      token && folded("move seat", t("moveSeat"), () => wayToMove(id, token, name)),
      folded("watch link", t("watchLink"), () => [
        h("p", {}, t("watchHint")),
        shareBox(`table/${id}`),
      ]),
      this.sitting.hostToken && h("div", { class: "button-row" }, deleteButton(this.sitting)),
    );
  }
}

/**
 * A player's token is never put in a link: they make one of its own, which they can end.
 * @param {string} id
 * @param {string} token
 * @param {string} name
 */
function wayToMove(id, token, name) {
  const person = personWith(token);
  if (!person) return [h("p", {}, t("moveHint", { name })), shareBox(`seat/${id}/${token}`)];
  const place = h("div");
  const draw = () =>
    request("me/devices", { token, body: { link: true } }).then(
      (link) => place.replaceChildren(shareBox(`link/${link.token}/${id}`)),
      (error) => place.append(h("p", { role: "alert" }, reasonFor(error))),
    );
  place.append(h("button", { class: "button", key: "make link", onclick: draw }, t("makeLink")));
  return [h("p", {}, t("carryHint", { name })), place];
}
