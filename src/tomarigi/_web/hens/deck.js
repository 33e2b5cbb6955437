// The start page's option for an owner's corrected deck.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { address } from "../shell/api.js";
import { uploadButton } from "../shell/upload.js";
import { t } from "./words.js";

/** @import { Option } from "../shared/types.js" */
/** @typedef {{ colour: string, value: number, copies: number, eggs: number, medals: number }} Row */

/** @returns {Option} */
export function deckOption() {
  return { name: "deck", label: t("ownDeck"), hint: t("ownDeckHint"), control };
}

/**
 * @param {unknown} value
 * @param {(value: unknown) => void} set
 */
function control(value, set) {
  // It stays in sight, since it names a line to go and correct.
  const fault = h("p", { class: "hens-deck-fault", role: "alert" });
  const upload = uploadButton(
    { key: "deck", label: t("deckOpen"), path: "files/deck" },
    ({ deck }) => set(deck),
    (reason) => (fault.textContent = reason),
  );
  const template = h(
    "a",
    { class: "button", key: "deck template", href: address("files/deck"), download: true },
    t("deckTemplate"),
  );
  const first = Array.isArray(value) ? inUse(value, () => set(undefined)) : template;
  return h("div", { class: "hens-deck-option" }, first, upload, fault);
}

/**
 * @param {Row[]} rows
 * @param {() => void} remove
 */
function inUse(rows, remove) {
  const cards = rows.reduce((sum, { copies }) => sum + copies, 0);
  const summary = t("deckInUse", { cards, n: new Set(rows.map(({ colour }) => colour)).size });
  return h(
    "button",
    { class: "button primary", key: "deck remove", title: t("deckRemove"), onclick: remove },
    summary,
    h("span", { class: "visually-hidden" }, t("deckRemove")),
    glyph("close"),
  );
}
