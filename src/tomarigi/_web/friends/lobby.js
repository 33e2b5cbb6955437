// A table that still has open seats: guests sit down, and those who have can invite more.

import { hintsNotice } from "../coach/hint.js";
import { h, redraw } from "../shared/dom.js";
import { language } from "../shared/i18n.js";
import { cover } from "../start/cover.js";
import { alertSwitch } from "./alerts.js";
import { duration } from "./clock.js";
import { nameForm } from "./name-form.js";
import { roster } from "./roster.js";
import { folded, shareBox } from "./share.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Sitting } from "../table/sitting.js" */

/**
 * @param {HTMLElement} stage
 * @param {Sitting} sitting
 * @returns {(table: Table, game: string) => void} draws it
 */
export function lobby(stage, sitting) {
  const heading = h("h2", { "aria-live": "polite" });
  const seats = h("div");
  let laidFor = "";

  /** @param {Table} table */
  function layOut({ game, clock, hints }) {
    const seated = sitting.seats.length > 0;
    /** @param {boolean} own */
    const form = (own) =>
      nameForm({ label: t(own ? "yourName" : "theirName"), action: t("sitDown"), own }, (name) =>
        sitting.sit(name),
      );
    return h(
      "div",
      { class: "gathering lobby" },
      h(
        "section",
        { class: "panel" },
        cover(game),
        heading,
        h("p", {}, t("startsWhenFull")),
        clock && h("p", {}, t("clockOf", { time: duration(clock) })),
        hints && hintsNotice(),
        !seated && form(true),
        seats,
        seated && alertSwitch(),
      ),
      seated &&
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t("invite")),
          h("p", {}, t("inviteHint")),
          shareBox(`table/${sitting.id}`),
          folded("seat here", t("seatHere"), () => [form(false)]),
        ),
    );
  }

  return (table, game) => {
    // Another guest's arrival must not disturb someone who is typing.
    const wanted = `${language()} ${sitting.seats}`;
    if (wanted !== laidFor) redraw(stage, layOut(table));
    laidFor = wanted;
    const n = table.seats.filter(({ taken }) => !taken).length;
    heading.textContent = t(sitting.seats.length ? "waitingForFriends" : "invited", { n, game });
    redraw(seats, roster(sitting, table));
  };
}
