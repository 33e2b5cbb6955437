// One card, opened. To say more of a card, add a section.

import { h } from "../../../shared/dom.js";
import { openSheet } from "../../../shared/sheet.js";
import { fieldPage, rulingList } from "../field-page.js";
import { cardFace, emptyTable, printed } from "./faces.js";
import { t } from "./words.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Catalogue } from "../types.js" */
/** @import { Hit } from "./search.js" */

/**
 * @typedef {object} Opened
 * @property {Hit} hit
 * @property {Catalogue} catalogue
 * @property {(terms: Record<string, string>) => void} search closes the card and starts afresh
 */

/** @type {((opened: Opened) => Child)[]} */
const SECTIONS = [face, worth, birdsCounted];

/** @param {Opened} opened */
export function openCard({ hit, catalogue, search }) {
  /** @type {Opened["search"]} */
  const leave = (terms) => {
    sheet.close();
    search(terms);
  };
  const sheet = openSheet(
    { title: printed(hit, catalogue).name, class: "wingspan card-detail" },
    ...SECTIONS.map((section) => section({ hit, catalogue, search: leave })),
  );
}

/** @param {Opened} opened */
function face({ hit, catalogue }) {
  if (hit.kind === "bird") return fieldPage(emptyTable(catalogue), hit.id);
  return [cardFace(hit, catalogue), rulingList(printed(hit, catalogue).rulings)];
}

/** @param {Opened} opened */
function worth({ hit }) {
  if (!hit.worth) return null;
  return h(
    "section",
    { class: "card-worth" },
    h("h3", {}, t("worth")),
    h("p", {}, hit.worth.text),
    h("p", { class: "method" }, hit.worth.method),
  );
}

/** @param {Opened} opened */
function birdsCounted({ hit: { kind, id }, catalogue, search }) {
  const n = Object.values(catalogue.birds).filter(({ bonus }) => bonus.includes(id)).length;
  if (kind !== "bonus" || n === 0) return null;
  const onclick = () => search({ bonus: id });
  return h("button", { class: "button", key: "its birds", onclick }, t("itsBirds", { n }));
}
