// A table that has not started: guests sit down, and the host fills it or starts short.

import { hintsNotice } from "../coach/hint.js";
import { me } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { language } from "../shared/i18n.js";
import { aboutServer } from "../shell/server.js";
import { cover } from "../start/cover.js";
import { alertSwitch } from "./alerts.js";
import { duration } from "./clock.js";
import { deleteButton, renameForm } from "./hosting.js";
import { nameForm } from "./name-form.js";
import { roster } from "./roster.js";
import { folded, shareBox } from "./share.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Sitting } from "../table/sitting.js" */
/** @import { Talk } from "./talk.js" */

/**
 * @param {HTMLElement} stage
 * @param {Sitting} sitting
 * @param {Talk} talk
 * @returns {(table: Table, game: string) => void} draws it
 */
export function lobby(stage, sitting, talk) {
  const heading = h("h2", { "aria-live": "polite" });
  const seats = h("div");
  const buttons = h("div", { class: "button-row" });
  let [laidFor, watching, drawAgain] = ["", false, () => {}];
  /** @type {string[] | undefined} */
  let levels;

  /** @param {boolean} wanted */
  function watch(wanted) {
    watching = wanted;
    drawAgain();
  }

  /** @param {Table} table */
  function layOut(table) {
    const { game, clock, hints } = table;
    const seated = sitting.seats.length > 0;
    /** @param {boolean} own */
    const form = (own) => {
      const look = { label: t(own ? "yourName" : "theirName"), action: t("sitDown") };
      return nameForm({ ...look, value: own ? me()?.name : "" }, (name) => sitting.sit(name));
    };
    const open = hasOpenSeat(table);
    return h(
      "div",
      { class: "gathering lobby" },
      h(
        "section",
        { class: "panel" },
        cover(game),
        heading,
        h("p", {}, t(watching ? "watchingLobby" : "startsWhenFull")),
        clock && h("p", {}, t("clockOf", { time: duration(clock) })),
        hints && hintsNotice(),
        !seated && !watching && open && form(true),
        seats,
        buttons,
        seated && [alertSwitch(), renameForm(sitting, table)],
      ),
      (seated || sitting.hostToken) &&
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t(open ? "invite" : "atTheTable")),
          open && [h("p", {}, t("inviteHint")), shareBox(`table/${sitting.id}`)],
          open && seated && folded("seat here", t("seatHere"), () => [form(false)]),
          sitting.token && talk.panel(),
        ),
    );
  }

  /** @param {Table} table */
  function actions(table) {
    const n = table.seats.filter(({ taken }) => taken).length;
    const invited = sitting.seats.filter((seat) => table.seats[seat]?.invited);
    /** @type {(key: string, text: string, onclick: () => unknown, look?: string) => HTMLElement} */
    const button = (key, text, onclick, look) =>
      h("button", { class: ["button", look], key, onclick }, text);
    const accept = async () => {
      for (const seat of invited) await sitting.asSeat(seat, "seats", { body: { name: "" } });
    };
    const start = () => sitting.asHost("start", { method: "POST" });
    return [
      invited.length > 0 && button("accept", t("joinRematch"), accept, "primary"),
      sitting.seats.length === 0 &&
        hasOpenSeat(table) &&
        button("just watch", t(watching ? "sitAfterAll" : "justWatch"), () => watch(!watching)),
      sitting.hostToken && [
        n > 1 && table.origin === "deal" && button("start short", t("startShort", { n }), start),
        deleteButton(sitting),
      ],
    ];
  }

  /** @type {(table: Table, game: string) => void} */
  function draw(table, game) {
    drawAgain = () => draw(table, game);
    if (sitting.hostToken && !levels) {
      levels = [];
      aboutServer().then(
        (about) => {
          levels = about.levels;
          if (heading.isConnected) drawAgain();
        },
        () => (levels = undefined),
      );
    }
    // Another guest's arrival must not disturb someone who is typing.
    const shape = [sitting.seats, Boolean(sitting.hostToken), watching, hasOpenSeat(table)];
    const wanted = `${language()} ${shape.join(" ")}`;
    if (wanted !== laidFor) redraw(stage, layOut(table));
    laidFor = wanted;
    const n = table.seats.filter(({ taken }) => !taken).length;
    const offered = sitting.seats.some((seat) => table.seats[seat]?.invited);
    const asked = sitting.seats.length === 0 && !watching && hasOpenSeat(table);
    const words = offered ? "rematchOffered" : asked ? "invited" : "waitingForFriends";
    heading.textContent = t(words, { n, game });
    redraw(seats, roster(sitting, table, levels));
    redraw(buttons, ...actions(table));
  }

  return draw;
}

/** @param {Table} table */
function hasOpenSeat({ seats }) {
  return seats.some(({ taken, invited }) => !taken && !invited);
}
