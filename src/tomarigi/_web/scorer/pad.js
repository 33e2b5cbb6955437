// The score pad: a column to a player, and under each total its reasons.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { openSheet } from "../shared/sheet.js";
import { figure, liveText } from "./fields.js";
import { t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Catalogue } from "../shared/types.js" */
/** @import { Desk, Sheet } from "./types.js" */
/** @typedef {Desk<Sheet, Catalogue & { more_parts?: Record<string, string> }, {}>} AnyDesk */

const LONGEST_NAME = 40;
const MOST_ASKED = 3;
export const ROOMY = 5; // players whose columns fit a phone beside the rows' titles

/**
 * @param {AnyDesk} desk
 * @param {string} part
 */
export function partName({ catalogue }, part) {
  return catalogue.parts[part] ?? catalogue.more_parts?.[part];
}

/**
 * @param {AnyDesk} desk
 * @param {object} game
 * @param {(seat: number, part: string) => Child} game.cell
 * @param {(seat: number, part: string) => Child} [game.picture] beside a part's reasons
 * @param {string[]} [game.parts] the rows, if they are not the catalogue's `parts`
 * @param {Child} [game.below] rows under the totals
 * @param {string} game.hint
 */
export function scorePad(
  desk,
  { cell, picture, parts = Object.keys(desk.catalogue.parts), below, hint },
) {
  const names = desk.sheet.players.map((_, seat) => h("th", { scope: "col" }, name(desk, seat)));
  const totals = padRow(desk, t("total"), (seat) => total(desk, seat, picture));
  totals.className = "totals";
  return h(
    "section",
    {
      class: ["leaf pad", names.length > ROOMY && "crowded"],
      "aria-label": t("pad"),
      vars: { "--players": names.length },
    },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("td"), names)),
      h(
        "tbody",
        {},
        parts.map((part) => padRow(desk, partName(desk, part), (seat) => cell(seat, part))),
        totals,
        below,
      ),
    ),
    desk.live(h("p", { class: "verdict", role: "status" }), (line) => {
      const { verdict, tie_break: tie, players = [] } = desk.result ?? {};
      const waiting = desk.result?.missing.length && players.length > 1 ? t("noWinnerYet") : "";
      const text = players.some((player) => player.total) ? (verdict ?? waiting) : "";
      // Left alone while it is the same, so that a screen reader says it once.
      if (line.textContent !== (text && text + (tie ?? ""))) {
        line.replaceChildren(...(text ? [h("strong", {}, text), tie ?? ""] : []));
      }
    }),
    remarks(desk),
    h("p", { class: "advice" }, hint),
  );
}

/**
 * What must still be entered before anyone has won, and what looks wrong.
 * @param {AnyDesk} desk
 */
function remarks(desk) {
  return desk.live(h("ul", { class: "remarks", "aria-live": "polite" }), (list) => {
    const { missing = [], warnings = [], stand_in: standIn, players = [] } = desk.result ?? {};
    const asked = players.some((player) => player.total) ? missing : [];
    const more = asked.length - MOST_ASKED;
    const lines = [
      ...asked.slice(0, MOST_ASKED).map((text) => h("li", { class: "missing" }, text)),
      ...(more > 0 ? [h("li", {}, t("moreMissing", { n: more }))] : []),
      ...warnings.map((text) => h("li", { class: "warning" }, text)),
      ...(standIn ? [h("li", { class: "stand-in" }, standIn)] : []),
    ];
    if (list.textContent !== lines.map((line) => line.textContent).join("")) {
      list.replaceChildren(...lines);
    }
  });
}

/**
 * @param {AnyDesk} desk
 * @param {Child} title
 * @param {(seat: number) => Child} cell
 */
export function padRow(desk, title, cell) {
  const cells = desk.sheet.players.map((_, seat) => h("td", {}, cell(seat)));
  return h("tr", {}, h("th", { scope: "row" }, title), cells);
}

/**
 * @param {AnyDesk} desk
 * @param {number} seat
 */
function name(desk, seat) {
  const player = desk.sheet.players[seat];
  const input = h("input", {
    class: "name",
    key: `name ${seat}`,
    vars: { "--seat": `var(--seat-${seat})` },
    value: player.name,
    maxlength: LONGEST_NAME,
    placeholder: t("shortName", { n: seat + 1 }),
    "aria-label": t("nameOf", { n: seat + 1 }),
    autocomplete: "off",
    oninput: () => {
      player.name = input.value;
      desk.edited();
    },
  });
  return input;
}

/**
 * @param {AnyDesk} desk
 * @param {number} seat
 * @param {(seat: number, part: string) => Child} [picture]
 */
function total(desk, seat, picture) {
  const button = h(
    "button",
    { class: "pad-total", key: `total ${seat}`, onclick: () => openReasons(desk, seat, picture) },
    liveText(desk, "", () => figure(desk.result?.players[seat]?.total)),
    glyph("next"),
  );
  return desk.live(button, () => {
    const { players = [], winners = [] } = desk.result ?? {};
    const n = figure(players[seat]?.total);
    button.ariaLabel = t("whyTotal", { name: desk.name(seat), n });
    button.classList.toggle("leading", winners.includes(seat) && winners.length < players.length);
  });
}

/**
 * @param {AnyDesk} desk
 * @param {number} seat
 * @param {(seat: number, part: string) => Child} [picture]
 * @param {string} [only] one part
 */
export function openReasons(desk, seat, picture, only) {
  const column = desk.result?.players[seat];
  if (!column) return;
  const parts = only ? [only] : Object.keys(column.parts);
  const sections = parts.map((part) =>
    h(
      "section",
      {},
      h("h3", {}, partName(desk, part), h("span", {}, figure(column.parts[part]))),
      picture?.(seat, part),
      h(
        "ul",
        {},
        column.reasons[part].map(({ text, points }) =>
          h("li", {}, h("span", {}, text), points !== null && h("b", {}, figure(points))),
        ),
      ),
    ),
  );
  const title = t("scoreOf", { name: column.name, n: figure(column.total) });
  openSheet({ title, class: "reasons" }, sections);
}
