// The glossary: its entries, and text whose terms open them.

import { h } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { t } from "./words.js";

/** @import { Glossary } from "./types.js" */

/** A link or an icon, with the punctuation, word or character that must stay on its line. */
const MARKUP = /\[([^\]]+)\]\(([\w-]+)\)([.,:;。、）]?)|\[([\w-]+)\]( \w+|[^[]|)|[^[]+/g;

/**
 * @param {Glossary} glossary
 * @param {string} text with `[icon]` and `[words](term)`
 */
export function prose(glossary, text) {
  return [...text.matchAll(MARKUP)].map(([plain, words, id, stop, icon, name]) => {
    if (icon) return h("span", { class: "named-icon" }, glossary.icon(icon), name);
    if (!id) return plain;
    const onclick = () => openTerms(glossary, [id]);
    const link = h("button", { class: "term", key: `term ${id}`, onclick }, words);
    return stop ? h("span", { class: "stopped-term" }, link, stop) : link;
  });
}

/**
 * A row of buttons, one for each term.
 * @param {Glossary} glossary
 * @param {(string | false)[]} ids
 */
export function termButtons(glossary, ids) {
  const buttons = ids.map((id) => {
    if (!id) return null;
    const { name, icons } = glossary.terms[id];
    const props = { class: "button", key: `term ${id}`, onclick: () => openTerms(glossary, [id]) };
    return h("button", props, glossary.icon(icons[0]), say(name));
  });
  return h("div", { class: "term-buttons", role: "group", "aria-label": t("glossary") }, buttons);
}

/**
 * @param {Glossary} glossary
 * @param {string[]} [ids]
 */
export function termList(glossary, ids = Object.keys(glossary.terms)) {
  const entries = ids.map((id) => {
    const { name, text, icons } = glossary.terms[id];
    return h(
      "div",
      {},
      h("dt", {}, h("span", { class: "term-icons" }, icons.map(glossary.icon)), say(name)),
      h("dd", {}, prose(glossary, say(text))),
    );
  });
  return h("dl", { class: "term-list" }, entries);
}

/**
 * @param {Glossary} glossary
 * @param {string[]} ids
 */
export function openTerms(glossary, ids) {
  const showAll = () => {
    const body = more.parentElement;
    sheet.update(termList(glossary));
    body?.focus();
  };
  const more = h("button", { class: "button", key: "all terms", onclick: showAll }, t("allTerms"));
  const look = { title: t("glossary"), class: `${glossary.scope} glossary` };
  const sheet = openSheet(look, termList(glossary, ids), more);
}
