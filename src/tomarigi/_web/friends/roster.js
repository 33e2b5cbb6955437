// Who sits where, who is minding whose seat, and what this device may do about it.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { levelName } from "../shell/seats.js";
import { reissueButton } from "./hosting.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Sitting } from "../table/sitting.js" */

/**
 * @param {Sitting} sitting
 * @param {Table} table
 * @param {string[]} [levels] of the bots to which the host may give a seat
 */
export function roster(sitting, table, levels = []) {
  const rows = table.seats.map(({ name, bot, taken, invited, away, reissued }, seat) => {
    const notes = [
      sitting.seats.includes(seat) && t(sitting.seats.length > 1 ? "here" : "you"),
      invited && t("notAnswered"),
      !table.over && (away ? t(table.paused ? "away" : away) : isDeciding(table, seat)),
      reissued > 0 && t("reissued", { n: reissued }),
    ];
    const buttons = table.started
      ? [awayButton(sitting, table, seat), reissueButton(sitting, table, seat)]
      : [!taken && botMenu(sitting, seat, levels), freeButton(sitting, table, seat)];
    return h(
      "li",
      { class: [!taken && "open"], vars: { "--seat": `var(--seat-${seat})` } },
      h("span", { class: "roster-mark" }, taken && glyph(bot || away ? "bot" : "person")),
      h(
        "span",
        { class: "roster-name" },
        taken || invited ? name : t("openSeat"),
        h("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      h("span", { class: "roster-buttons" }, buttons),
    );
  });
  return h("ol", { class: "roster" }, rows);
}

/** @param {Table} table */
export function hasCompany({ seats }) {
  return seats.filter(({ bot }) => !bot).length > 1;
}

/** @type {(table: Table, seat: number) => string | false} */
const isDeciding = ({ waiting }, seat) => waiting.includes(seat) && t("deciding");

/**
 * @param {Sitting} sitting
 * @param {Table} table
 * @param {number} seat
 */
function awayButton(sitting, table, seat) {
  const { bot, away } = table.seats[seat];
  const own = sitting.seats.includes(seat);
  if (bot || table.over || !hasCompany(table) || (!own && !sitting.hostToken)) return null;
  return h(
    "button",
    { class: "button", key: `away ${seat}`, onclick: () => sitting.setAway(seat, !away) },
    t(away ? (own ? "comeBack" : "handBack") : "leave"),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Table} table
 * @param {number} seat
 */
function freeButton(sitting, table, seat) {
  const { name, bot, taken, invited } = table.seats[seat];
  const own = sitting.seats.includes(seat);
  if (!(taken || invited) || !(own || sitting.hostToken)) return null;
  const onclick = () =>
    (own || bot || confirm(t("freeSure", { name }))) &&
    sitting.asSeat(seat, `seats/${seat}`, { method: "DELETE" });
  const words = own ? (invited ? "decline" : "standUp") : "free";
  return h("button", { class: "button", key: `free ${seat}`, onclick }, t(words));
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 * @param {string[]} levels
 */
function botMenu(sitting, seat, levels) {
  if (!sitting.hostToken || levels.length === 0) return null;
  const onchange = () =>
    sitting.asHost(`seats/${seat}`, { method: "PUT", body: { bot: menu.value } });
  const menu = h(
    "select",
    { key: `bot ${seat}`, "aria-label": t("giveToBot"), onchange },
    h("option", { value: "", selected: true, disabled: true }, t("giveToBot")),
    levels.map((value) => h("option", { value }, levelName(value))),
  );
  return menu;
}
