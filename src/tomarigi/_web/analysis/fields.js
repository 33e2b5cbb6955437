// The controls of the position editor.

import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { t } from "./words.js";

/** @import { Choice, Fields } from "./types.js" */

const MOST_LISTED = 40;

/**
 * @param {(change: () => unknown) => void} change makes it, and draws the editor anew
 * @param {string} [scope]
 * @returns {Fields}
 */
export function fieldsFor(change, scope) {
  /** @type {Fields["one"]} */
  function one(label, part, key, from) {
    const chosen = Math.max(
      from.findIndex(([value]) => value === part[key]),
      0,
    );
    const onchange = () => change(() => (part[key] = from[menu.selectedIndex][0]));
    const menu = h(
      "select",
      { key: label, onchange },
      from.map(([, name], index) => h("option", { selected: index === chosen }, name)),
    );
    return h("label", { class: "edit-field" }, h("span", {}, label), menu);
  }

  /** @type {Fields["count"]} */
  function count(label, part, key, most, usual = 0) {
    const held = part[key] ?? usual;
    const onchange = () => change(() => (part[key] = Number(menu.value)));
    const menu = h(
      "select",
      { key: label, class: "edit-count", "aria-label": label, onchange },
      Array.from({ length: Math.max(most, held) + 1 }, (_, n) =>
        h("option", { selected: n === held }, n),
      ),
    );
    // A label of the form "whose: what" shows only what.
    return h("label", { class: "edit-field" }, h("span", {}, label.split(": ").at(-1)), menu);
  }

  /** @type {Fields["flag"]} */
  function flag(label, part, key) {
    const onchange = () => change(() => (part[key] = box.checked));
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", key: label, checked: Boolean(part[key]), onchange });
    return h("label", { class: "edit-flag" }, box, label.split(": ").at(-1));
  }

  /** @type {Fields["pick"]} */
  function pick(title, from, take) {
    const list = h("div", { class: "edit-choices" });
    const sorted = from.length > MOST_LISTED ? from.toSorted(byName) : from;
    /** @type {() => Choice[]} */
    const found = () =>
      sorted.filter((one) => fold(`${one.name} ${one.also}`).includes(fold(box.value)));
    const choose = (/** @type {string} */ id) => (sheet.close(), change(() => take(id)));
    function draw() {
      const lines = found().map(({ id, name, picture }, place) =>
        h(
          "button",
          { class: "button", key: `pick ${id}`, onclick: () => choose(id) },
          place < MOST_LISTED && picture?.(),
          name,
        ),
      );
      redraw(list, lines.length ? lines : h("p", {}, t("nothingFound")));
    }
    /** @type {HTMLInputElement} */
    const box = h("input", {
      type: "search",
      key: "search",
      "aria-label": t("search"),
      placeholder: t("search"),
      autocomplete: "off",
      hidden: from.length <= MOST_LISTED,
      oninput: draw,
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing || found().length !== 1) return;
        // Or it would also press the button that gets the focus back.
        event.preventDefault();
        choose(found()[0].id);
      },
    });
    const sheet = openSheet({ title, class: `edit-picker ${scope ?? ""}` }, box, list);
    draw();
    box.focus();
  }

  /** @type {Fields["cards"]} */
  function cards(label, part, key, from, most, { unknown = false, copies = false } = {}) {
    const counted = typeof part[key] === "number";
    /** @type {any[]} */
    const held = counted ? [] : (part[key] ?? []);
    const set = (/** @type {unknown[]} */ ids) =>
      ids.length ? (part[key] = ids) : delete part[key];
    const chips = held.map((card, index) => {
      const name =
        from.find(({ id }) => id === card)?.name ??
        (typeof card === "string" ? card : Object.values(card).join(" "));
      const onclick = () => change(() => set(held.toSpliced(index, 1)));
      const props = { class: "button", "aria-label": t("remove", { name }), onclick };
      return h("button", props, name, glyph("close"));
    });
    const spare = copies ? from : from.filter(({ id }) => !held.includes(id));
    const title = t("addTo", { what: label });
    const onclick = () => pick(title, spare, (id) => set([...held, id]));
    const add = { class: "button quiet", key: `add ${label}`, "aria-label": title, onclick };
    const toCount = () => change(() => (part[key] = held.length));
    return h(
      "div",
      { class: "edit-cards", role: "group", "aria-label": label },
      h("h4", {}, label),
      chips,
      counted && count(`${label}: ${t("unknown")}`, part, key, most),
      held.length < most && h("button", add, glyph("plus"), t("add")),
      unknown &&
        !counted &&
        h(
          "button",
          { class: "button quiet", key: `count ${label}`, onclick: toCount },
          t("unknown"),
        ),
    );
  }

  return { one, count, flag, pick, cards, change };
}

/** @type {(one: Choice, other: Choice) => number} */
const byName = (one, other) => one.name.localeCompare(other.name, language());

/**
 * Without case, width, accents or punctuation, and in katakana.
 * @param {string} text
 */
function fold(text) {
  const letters = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return letters.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}
