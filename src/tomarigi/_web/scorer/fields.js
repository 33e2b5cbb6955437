// The small controls of a sheet.

import { h, redraw } from "../shared/dom.js";
import { t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Desk, Typed } from "./types.js" */

/** @param {number | null | undefined} number */
export function figure(number) {
  return `${number ?? "–"}`.replace("-", "−");
}

/**
 * A field for a whole number. Anything else stays as typed, for the server to explain.
 * @param {Desk} desk
 * @param {{ key: string, label: string, value: Typed, blank?: () => number | undefined }} field
 *   `blank` is the figure that holds while the field is empty
 * @param {(value: Typed) => void} set
 */
export function numberField(desk, { key, label, value, blank }, set) {
  const input = h("input", {
    class: "number",
    key,
    value,
    inputmode: "numeric",
    maxlength: 3,
    autocomplete: "off",
    "aria-label": label,
    "aria-invalid": typeof value === "string",
    onfocus: () => input.select(),
    oninput: () => {
      const text = input.value.normalize("NFKC").trim();
      const typed = /^\d+$/.test(text) ? Number(text) : text || undefined;
      input.ariaInvalid = `${typeof typed === "string"}`;
      set(typed);
      desk.edited();
    },
  });
  return desk.live(input, () => (input.placeholder = `${blank?.() || ""}`));
}

/**
 * Text that follows the result.
 * @param {Desk} desk
 * @param {string} look
 * @param {() => Child} content
 */
export function liveText(desk, look, content) {
  return desk.live(h("span", { class: look }), (span) => redraw(span, content()));
}

/**
 * Chooses whose cards are open.
 * @param {Desk} desk
 */
export function playerTabs(desk) {
  const tab = (/** @type {unknown} */ _, /** @type {number} */ seat) =>
    h(
      "button",
      {
        key: `tab ${seat}`,
        vars: { "--seat": `var(--seat-${seat})` },
        "aria-pressed": seat === desk.seat,
        onclick: () => {
          desk.seat = seat;
          desk.draw();
        },
      },
      liveText(desk, "tab-name", () => desk.name(seat)),
      liveText(desk, "tab-total", () => figure(desk.result?.players[seat]?.total)),
    );
  return h(
    "div",
    { class: "player-tabs", role: "group", "aria-label": t("whose") },
    desk.sheet.players.map(tab),
  );
}

/**
 * @param {string} label
 * @param {string} key
 * @param {string[][]} choices values and their names
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, key, choices, chosen, choose) {
  const select = h(
    "select",
    { key, "aria-label": label, onchange: () => choose(select.value) },
    choices.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );
  return select;
}
