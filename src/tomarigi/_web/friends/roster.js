// Who sits where, and who is minding whose seat.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Sitting } from "../table/sitting.js" */

/**
 * @param {Sitting} sitting
 * @param {Table} table
 */
export function roster(sitting, table) {
  const rows = table.seats.map(({ name, bot, taken, away }, seat) => {
    const notes = [
      sitting.seats.includes(seat) && t(sitting.seats.length > 1 ? "here" : "you"),
      !table.over && (away ? t(away) : table.waiting.includes(seat) && t("deciding")),
    ];
    return h(
      "li",
      { class: [!taken && "open"], vars: { "--seat": `var(--seat-${seat})` } },
      h("span", { class: "roster-mark" }, taken && glyph(bot || away ? "bot" : "person")),
      h(
        "span",
        { class: "roster-name" },
        taken ? name : t("openSeat"),
        h("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      awayButton(sitting, table, seat),
    );
  });
  return h("ol", { class: "roster" }, rows);
}

/** @param {Table} table */
export function hasCompany({ seats }) {
  return seats.filter(({ bot }) => !bot).length > 1;
}

/**
 * @param {Sitting} sitting
 * @param {Table} table
 * @param {number} seat
 */
function awayButton(sitting, table, seat) {
  const { bot, away } = table.seats[seat];
  const own = sitting.seats.includes(seat);
  if (bot || !table.started || table.over || !hasCompany(table)) return null;
  if (!own && !sitting.hostToken) return null;
  return h(
    "button",
    { class: "button", key: `away ${seat}`, onclick: () => sitting.setAway(seat, !away) },
    t(away ? (own ? "comeBack" : "handBack") : "leave"),
  );
}
