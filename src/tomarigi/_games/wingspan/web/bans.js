// The start page's list of birds to leave out of the deck.

import { h, redraw } from "../../shared/dom.js";
import { language } from "../../shared/i18n.js";
import { openSheet } from "../../shared/sheet.js";
import { t } from "./words.js";

/** @import { Catalogue } from "./types.js" */

/**
 * A button that says how many birds are banned, and opens the list.
 * @param {Catalogue} catalogue
 * @param {string[]} sets those in play
 * @param {unknown} value
 * @param {(value: unknown) => void} set
 */
export function bansControl(catalogue, sets, value, set) {
  const banned = new Set(Array.isArray(value) ? value : []);
  const onclick = () =>
    openList(catalogue, sets, banned, () => set(banned.size ? [...banned] : undefined));
  const count = banned.size ? t("birdCount", { n: banned.size }) : t("noBans");
  const name = `${t("banned")}: ${count}`;
  return h("button", { class: "button", key: "bans", "aria-label": name, onclick }, count);
}

/**
 * Search ignores case and width, and reads hiragana as the katakana of bird names.
 * @param {string} text
 */
function folded(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

/**
 * @param {Catalogue} catalogue
 * @param {string[]} sets
 * @param {Set<string>} banned changed in place
 * @param {() => void} changed
 */
function openList({ birds, tournament_bans: preset }, sets, banned, changed) {
  const list = h("div", { class: "ban-list" });
  const search = h("input", {
    type: "search",
    key: "ban search",
    placeholder: t("findBird"),
    "aria-label": t("findBird"),
    oninput: draw,
  });

  /** @param {string} id */
  function line(id) {
    const onchange = () => {
      if (!banned.delete(id)) banned.add(id);
      changed();
    };
    const box = h("input", {
      type: "checkbox",
      key: `ban ${id}`,
      checked: banned.has(id),
      onchange,
    });
    return h("label", {}, box, birds[id].name);
  }

  function draw() {
    const sought = folded(search.value.trim());
    const ids = Object.keys(birds)
      .filter((id) => banned.has(id) || sets.includes(birds[id].set.replace("swift_start", "base")))
      .filter((id) => folded(`${birds[id].name_en} ${birds[id].name_ja}`).includes(sought))
      .sort((a, b) => birds[a].name.localeCompare(birds[b].name, language()))
      .sort((a, b) => Number(banned.has(b)) - Number(banned.has(a)));
    redraw(list, ids.length ? ids.map(line) : h("p", { class: "hint" }, t("noSuchBird")));
  }

  /** @type {(key: "tournament" | "clearBans", ids: string[]) => HTMLElement} */
  const presetButton = (key, ids) => {
    const onclick = () => {
      banned.clear();
      for (const id of ids) banned.add(id);
      search.value = "";
      changed();
      draw();
    };
    return h("button", { class: "button", key, onclick }, t(key));
  };

  draw();
  openSheet(
    { title: t("banned"), class: "wingspan bans" },
    h(
      "div",
      { class: "ban-tools" },
      presetButton("tournament", preset),
      presetButton("clearBans", []),
      search,
    ),
    list,
  );
}
