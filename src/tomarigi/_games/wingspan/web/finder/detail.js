// One card, opened. To say more of a card, add a section.

import { h } from "../../../shared/dom.js";
import { openSheet } from "../../../shared/sheet.js";
import { language } from "../../../shared/i18n.js";
import { reasonFor, request } from "../../../shell/api.js";
import { face as bonusFace } from "../bonus-card.js";
import { fieldPage, rulingList } from "../field-page.js";
import { cardFace, emptyTable, printed } from "./faces.js";
import { t } from "./words.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Catalogue } from "../types.js" */
/** @import { Found, Hit } from "./search.js" */

/**
 * @typedef {object} Opened
 * @property {Hit} hit
 * @property {Catalogue} catalogue
 * @property {URLSearchParams} study the terms that choose where its worth was measured
 * @property {(terms: Record<string, string>) => void} search closes the card and starts afresh
 */

/** @type {((opened: Opened) => Child)[]} */
const SECTIONS = [face, japaneseFace, worth, birdsCounted];

/**
 * @param {Opened} opened
 * @param {() => void} onClose
 */
export function openCard(opened, onClose) {
  return openSheet(
    { title: printed(opened.hit, opened.catalogue).name, class: "wingspan card-detail", onClose },
    ...SECTIONS.map((section) => section(opened)),
  );
}

/**
 * @param {Pick<Hit, "kind" | "id">} card
 * @param {URLSearchParams} terms
 * @returns {Promise<Hit | undefined>}
 */
export async function lookUp({ kind, id }, terms) {
  /** @type {Found} */
  const found = await request(
    `cards?${new URLSearchParams([...terms, ["q", id], ["kind", kind]])}`,
  );
  return found.cards.find((hit) => hit.id === id);
}

/** @param {Opened} opened */
function face({ hit, catalogue }) {
  if (hit.kind === "bird") return fieldPage(emptyTable(catalogue), hit.id);
  return [cardFace(hit, catalogue), rulingList(printed(hit, catalogue).rulings)];
}

/** @param {Opened} opened */
function japaneseFace({ hit, catalogue }) {
  const card = catalogue.printings.ja[hit.id];
  if (!card) return null;
  return [
    h("h3", {}, t("japanese")),
    h("div", { class: "bonus-card", lang: "ja" }, bonusFace(card)),
  ];
}

/** @param {Opened} opened */
function worth(opened) {
  const { kind, worth } = opened.hit;
  if (kind === "goal") return null;
  return h(
    "section",
    { class: "card-worth" },
    h("h3", {}, t("worth")),
    h("p", {}, worth?.text ?? t("noWorth")),
    worth && [h("p", { class: "method" }, worth.method), ...comparison(opened)],
  );
}

/** @param {Opened} opened */
function comparison({ hit, catalogue, study }) {
  const verdict = h("p", { class: "comparison", role: "status" });
  const others = Object.entries(hit.kind === "bird" ? catalogue.birds : catalogue.bonus)
    .filter(([id]) => id !== hit.id)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, language()));
  const onchange = async () => {
    const against = menu.value;
    const text = await lookUp(hit, new URLSearchParams([...study, ["against", against]])).then(
      (found) => found?.worth?.comparison ?? "",
      reasonFor,
    );
    if (against === menu.value) verdict.textContent = text;
  };
  const menu = h(
    "select",
    { key: "compare", "aria-label": t("compare"), onchange },
    h("option", { value: "" }, t("compare")),
    others.map(([value, { name }]) => h("option", { value }, name)),
  );
  return [menu, verdict];
}

/** @param {Opened} opened */
function birdsCounted({ hit: { kind, id }, catalogue, search }) {
  const n = Object.values(catalogue.birds).filter(({ bonus }) => bonus.includes(id)).length;
  if (kind !== "bonus" || n === 0) return null;
  const onclick = () => search({ bonus: id });
  return h("button", { class: "button", key: "its birds", onclick }, t("itsBirds", { n }));
}
