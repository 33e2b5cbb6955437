// One player's birds, with what lies on each, and their bonus cards.

import { emptyTable } from "../finder/faces.js";
import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { language } from "../../../shared/i18n.js";
import { openSheet } from "../../../shared/sheet.js";
import { fieldPage } from "../field-page.js";
import { icon, withIcons } from "../icons.js";
import { HABITATS } from "../pieces.js";
import { term } from "../words.js";
import { liveText, menu, numberField, playerTabs } from "../../../scorer/fields.js";
import { birdLine, isFull, pickBirds } from "./picker.js";
import { t } from "./words.js";

/** @import { Habitat } from "../types.js" */
/** @import { Desk, Perch } from "./types.js" */

const STORES = /** @type {const} */ (["eggs", "cached", "tucked"]);

/** @param {Desk} desk */
export function mat(desk) {
  return h(
    "section",
    { class: "leaf own-cards" },
    h("h2", {}, t("mat")),
    playerTabs(desk),
    HABITATS.map((habitat) => habitatRow(desk, habitat)),
    bonusCards(desk),
  );
}

/**
 * @param {Desk} desk
 * @param {Habitat} habitat
 */
function habitatRow(desk, habitat) {
  const row = desk.sheet.players[desk.seat][habitat];
  const captions = STORES.map((store) =>
    h("span", { "aria-hidden": true }, icon(store === "eggs" ? "egg" : store), t(store)),
  );
  const add = h(
    "button",
    {
      class: "button quiet add",
      key: `add ${habitat}`,
      "aria-label": t("addTo", { habitat: term(habitat) }),
      onclick: () => pickBirds(desk, habitat),
    },
    glyph("plus"),
    t("addBird"),
  );
  return h(
    "section",
    { class: "held", vars: { "--tint": `var(--${habitat})`, "--wash": `var(--${habitat}-wash)` } },
    h(
      "div",
      { class: "held-head" },
      h("h3", {}, icon(habitat), term(habitat)),
      row.length ? captions : add,
    ),
    row.map((perch) => perchLine(desk, row, perch)),
    row.length > 0 && !isFull(desk, row) && add,
  );
}

/**
 * @param {Desk} desk
 * @param {Perch[]} row
 * @param {Perch} perch
 */
function perchLine(desk, row, perch) {
  const { catalogue } = desk;
  const { name } = catalogue.birds[perch.bird];
  const open = () => {
    const onclick = () => {
      row.splice(row.indexOf(perch), 1);
      sheet.close();
      desk.rebuilt();
    };
    const sheet = openSheet(
      { title: name, class: "wingspan picked" },
      h("button", { class: "button", key: "remove bird", onclick }, glyph("close"), t("remove")),
      fieldPage(emptyTable(catalogue), perch.bird),
    );
  };
  const fields = STORES.map((store) => {
    const label = t("on", { what: catalogue.parts[store], bird: name });
    const field = { key: `${store} ${perch.bird}`, label, value: perch[store] || undefined };
    return numberField(desk, field, (value) => (perch[store] = value));
  });
  const bird = birdLine(catalogue, perch.bird, { key: `bird ${perch.bird}`, onclick: open });
  return h("div", { class: "held-line" }, bird, fields);
}

/** @param {Desk} desk */
function bonusCards(desk) {
  const { sheet, catalogue, seat } = desk;
  const held = sheet.players[seat].bonus;
  const taken = sheet.players.flatMap(({ bonus }) => bonus.map(({ card }) => card));
  const spare = Object.entries(catalogue.bonus)
    .filter(([id]) => !taken.includes(id))
    .map(([id, { name }]) => [id, name])
    .sort((a, b) => a[1].localeCompare(b[1], language()));
  const lines = held.map((entry, index) => {
    const onclick = () => {
      held.splice(index, 1);
      desk.rebuilt();
    };
    /** @param {string} card */
    const remove = (card) =>
      h(
        "button",
        { class: "button quiet", "aria-label": t("removeCard", { card }), onclick },
        glyph("close"),
      );
    if (entry.card === null) {
      const choices = [["", t("unknownBonus")], ...spare];
      const choose = menu(t("unknownBonus"), `unknown bonus ${index}`, choices, "", (card) => {
        entry.card = card;
        desk.rebuilt();
      });
      return h("div", { class: "held-line unknown" }, choose, remove(t("unknownBonus")));
    }
    const { name: card, text, text_plain: plain } = catalogue.bonus[entry.card];
    const scored = () => desk.result?.players[seat]?.bonus[index];
    const field = {
      key: `count ${entry.card}`,
      label: t("countFor", { card }),
      value: entry.count,
      blank: () => scored()?.on_mat,
    };
    return h(
      "div",
      { class: "held-line" },
      h(
        "p",
        {},
        h("b", {}, card),
        h("small", { role: "img", "aria-label": plain }, withIcons(text)),
      ),
      numberField(desk, field, (value) => (entry.count = value)),
      liveText(desk, "earned", () => t("points", { n: scored()?.points ?? "–" })),
      remove(card),
    );
  });
  return h(
    "section",
    { class: "held held-bonus" },
    h(
      "div",
      { class: "held-head" },
      h("h3", {}, icon("bonus"), t("bonusCards")),
      held.length > 0 && h("span", { "aria-hidden": true }, t("count")),
    ),
    lines,
    menu(t("addBonus"), "add bonus", [["", t("addBonus")], ...spare], "", (card) => {
      held.push({ card });
      desk.rebuilt();
    }),
    held.length > 0 && h("p", { class: "advice" }, t("bonusHint")),
  );
}
