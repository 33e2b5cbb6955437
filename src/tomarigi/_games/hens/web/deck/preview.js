// The owner's deck as it stands: every card, of which any can be entered or corrected.

import { h } from "../../../shared/dom.js";
import { segments } from "../../../shared/segments.js";
import { openSheet } from "../../../shared/sheet.js";
import { loadStyles } from "../../../shell/styles.js";
import { cardFace, cardLabel, cardName } from "../card.js";
import { deckRows, leftOut, printedOn, progress, setPrinted, toggleBreed } from "./printed.js";
import { t } from "./words.js";

/** @import { Catalogue } from "../types.js" */
/** @import { Figures, Row } from "./printed.js" */
/** @typedef {Catalogue["cards"][string]} Card */

/**
 * @param {Catalogue} catalogue
 * @param {(rows: Row[]) => void} use
 */
export function deckButton(catalogue, use) {
  const label = () => t("open", progress(catalogue));
  const onclick = async () => {
    button.disabled = true;
    await loadStyles(new URL("./style.css", import.meta.url));
    button.disabled = false;
    button.focus();
    openPreview(catalogue, use, () => (button.textContent = label()));
  };
  const button = h("button", { class: "button", key: "own deck", onclick }, label());
  return button;
}

/**
 * @param {Catalogue} catalogue
 * @param {(rows: Row[]) => void} use
 * @param {() => void} onClose
 */
function openPreview(catalogue, use, onClose) {
  const sheet = openSheet({ title: t("title"), class: "own-deck", onClose });

  /** @param {Card} card */
  function cardButton(card) {
    const known = printedOn(card);
    const face = { ...card, eggs: known?.eggs ?? 0, medals: known?.medals ?? 0 };
    const label = known
      ? cardLabel(face, catalogue)
      : t("unread", { name: cardName(card, catalogue) });
    const props = { class: ["hens-spot", !known && "unread"], key: `own ${card.id}` };
    return h(
      "button",
      { ...props, "aria-label": label, onclick: () => openCard(card, catalogue, draw) },
      cardFace(face, catalogue),
      (!known || known.second) && h("b", { "aria-hidden": true }, known ? "+" : "?"),
    );
  }

  function draw() {
    const { n, of } = progress(catalogue);
    const breeds = Object.entries(catalogue.breeds).map(([colour, { name }]) => {
      const checked = !leftOut().includes(colour);
      const onchange = () => {
        toggleBreed(colour);
        draw();
      };
      const box = { type: "checkbox", key: `breed ${colour}`, checked, onchange };
      const cards = Object.values(catalogue.cards).filter((card) => card.colour === colour);
      return h(
        "section",
        {},
        h("label", {}, h("input", { ...box, "aria-label": t("inPlay", { breed: name }) }), name),
        checked && h("div", { class: "own-cards" }, cards.map(cardButton)),
      );
    });
    const onclick = () => {
      sheet.close();
      use(deckRows(catalogue));
    };
    sheet.update(
      h("p", {}, t("how")),
      breeds,
      h(
        "footer",
        {},
        h("p", { role: "status" }, n < of ? t("partly", { rest: of - n }) : t("complete", { of })),
        h("button", { class: "button primary", key: "use deck", disabled: !of, onclick }, t("use")),
      ),
    );
  }

  draw();
}

/**
 * Nothing is chosen for a card that has not been read, and it counts once both figures are.
 * @param {Card} card
 * @param {Catalogue} catalogue
 * @param {() => void} changed
 */
function openCard(card, catalogue, changed) {
  const known = printedOn(card);
  /** @type {Partial<Figures>[]} */
  let copies = [
    { eggs: known?.eggs, medals: known?.medals },
    ...(known?.second ? [known.second] : []),
  ];
  const sheet = openSheet({ title: cardName(card, catalogue), class: "own-card" });

  function save() {
    const [first, second] = copies.map(({ eggs, medals }) =>
      eggs && medals !== undefined ? { eggs, medals } : undefined,
    );
    setPrinted(card, first && { ...first, second });
    changed();
    draw();
  }

  /** @type {(copy: number, figure: keyof Figures, values: number[]) => HTMLElement} */
  const choice = (copy, figure, values) =>
    h(
      "div",
      { class: "own-figure" },
      h("span", { "aria-hidden": true }, t(figure)),
      segments(
        `own ${figure} ${copy}`,
        copy ? `${t("second")}: ${t(figure)}` : t(figure),
        values.map((value) => ({ value, label: `${value}` })),
        copies[copy][figure] ?? -1,
        (value) => {
          copies[copy][figure] = value;
          save();
        },
      ),
    );

  function draw() {
    const onchange = () => {
      copies = copies.length > 1 ? [copies[0]] : [copies[0], {}];
      save();
    };
    const forget = () => {
      copies = [{}];
      save();
    };
    const box = { type: "checkbox", key: "differ", checked: copies.length > 1, onchange };
    const [first, second] = copies.map((_, copy) => [
      choice(copy, "eggs", [1, 2, 3]),
      choice(copy, "medals", [0, 1, 2]),
    ]);
    sheet.update(
      first,
      card.copies > 1 && h("label", {}, h("input", box), t("differ")),
      second,
      h(
        "footer",
        {},
        h("button", { class: "button quiet", key: "forget", onclick: forget }, t("forget")),
        h("button", { class: "button primary", key: "done", onclick: sheet.close }, t("done")),
      ),
    );
  }

  draw();
}
