// The hint sheet: the best few plans, each with its win chance and reasons.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { chance, planOf, signed } from "./lines.js";
import { t } from "./words.js";

/** @import { Option, Table } from "../shared/types.js" */
/** @import { Hint, Line } from "./types.js" */

const PATIENCE_MS = 90_000;

/** @returns {Option} for a table with several people */
export function hintsOption() {
  return { name: "hints", label: t("hints"), hint: t("hintsHint"), on: true };
}

/**
 * Every seat has it whenever hints are on, so nobody can have them unknown to the others.
 * @param {Table} table
 * @param {string | undefined} token
 */
export function hintButton(table, token) {
  if (!table.hints || table.over) return null;
  const onclick = () => openHint(`tables/${table.id}/hint`, { token });
  return h(
    "button",
    { class: "button coach-ask", key: "hint", disabled: !table.moves.length, onclick },
    glyph("bulb"),
    h("span", {}, t("hint")),
  );
}

export function hintsNotice() {
  return h("p", {}, t("hintsOn"));
}

/**
 * @param {string} path
 * @param {{ token?: string, body?: unknown }} parts a seat's token, or a position
 */
export async function openHint(path, parts) {
  const waiting = h("p", { class: "coach-waiting", role: "status" }, t("thinking"), h("progress"));
  const sheet = openSheet({ title: t("hint"), class: "coach-hint" }, waiting);
  try {
    sheet.update(advice(await request(path, { ...parts, patience: PATIENCE_MS })));
  } catch (error) {
    sheet.update(h("p", { role: "alert" }, reasonFor(error)));
  }
}

/** @param {Hint} hint */
function advice({ moves, alone }) {
  const choices = moves
    .filter((move) => move.plan)
    .map((move, index) => {
      const line = /** @type {Line} */ (move);
      const figure = alone
        ? index > 0 && [h("b", {}, signed(move.points)), h("small", {}, t("behind"))]
        : [h("b", {}, chance(line.win_chance)), h("small", {}, t("winChance"))];
      const best = index === 0 && h("span", { class: "coach-best" }, t("best"));
      return h("li", {}, h("div", { class: "coach-figure" }, best, figure), planOf(line));
    });
  return [
    h("ol", { class: "coach-choices" }, choices),
    h("p", { class: "coach-aside" }, t("onlyYourView")),
  ];
}
