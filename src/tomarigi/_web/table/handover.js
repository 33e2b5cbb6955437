// The screen between two people who share a device. It shows nobody's cards.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { perch } from "../shell/perch.js";
import { namesOf } from "../shell/seats.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Sitting } from "./sitting.js" */

/**
 * @param {Sitting} sitting
 * @param {Table} table
 * @param {number} next
 * @param {() => void} undo
 */
export function handOver(sitting, table, next, undo) {
  const names = namesOf(table);
  const name = names[next];
  return h(
    "section",
    { class: "interlude hand-over", vars: { "--plumage": `var(--seat-${next})` } },
    perch(),
    h("h2", {}, t("passTo", { name })),
    h("p", {}, t("cardsHidden")),
    h(
      "button",
      { class: "button primary large", key: "take-over", onclick: () => sitting.watch(next) },
      t("takeOver", { name }),
    ),
    table.can_undo &&
      table.seat !== null &&
      h(
        "button",
        { class: "button quiet", key: "undo", onclick: undo },
        glyph("undo"),
        t("undoFor", { name: names[table.seat] }),
      ),
  );
}
