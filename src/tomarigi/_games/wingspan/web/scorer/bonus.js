// One player's bonus cards, and those that their birds copied.

import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { language } from "../../../shared/i18n.js";
import { segments } from "../../../shared/segments.js";
import { menu, numberField } from "../../../scorer/fields.js";
import { icon, withIcons } from "../icons.js";
import { copiers, optionsOf } from "./options.js";
import { t } from "./words.js";

/** @import { Desk, Held } from "./types.js" */

const NOTHING = "nothing";

/** @param {Desk} desk */
export function bonusCards(desk) {
  const { sheet, seat } = desk;
  const held = sheet.players[seat].bonus;
  const taken = sheet.players.flatMap(({ bonus }) => bonus.map(({ card }) => card));
  const spare = cardsInPlay(desk).filter(([id]) => !taken.includes(id));
  const lines = held.map((entry, index) => {
    const remove = () => held.splice(index, 1);
    if (entry.card) return cardLine(desk, entry, entry.card, "bonus", index, remove);
    const choices = [["", t("unknownBonus")], ...spare];
    const choose = menu(t("unknownBonus"), `unknown bonus ${index}`, choices, "", (card) => {
      entry.card = card;
      desk.rebuilt();
    });
    const button = removeButton(desk, t("unknownBonus"), remove);
    return h("div", { class: "held-line unknown" }, choose, button);
  });
  const headings = [t("count"), t("pointsHeading")];
  return h(
    "section",
    { class: "held held-bonus" },
    h(
      "div",
      { class: "held-head" },
      h("h3", {}, icon("bonus"), t("bonusCards")),
      held.length > 0 && headings.map((text) => h("span", { "aria-hidden": true }, text)),
    ),
    lines,
    menu(t("addBonus"), "add bonus", [["", t("addBonus")], ...spare], "", (card) => {
      held.push({ card });
      desk.rebuilt();
    }),
    copies(desk),
    held.length > 0 && h("p", { class: "advice" }, t("bonusHint")),
  );
}

/**
 * Their ids and names. A name card goes by both its titles, since a box has one of them.
 * @param {Desk} desk
 */
function cardsInPlay({ sheet, catalogue: { bonus, printings } }) {
  const { sets } = optionsOf(sheet);
  const reprinted = (/** @type {string} */ id) => id in printings.ja && sets.includes("asia");
  return Object.entries(bonus)
    .filter(([id, card]) => !card.automas_own && (sets.includes(card.set) || reprinted(id)))
    .map(([id, { name }]) => [id, [...new Set([printings.ja[id]?.name ?? name, name])].join("／")])
    .sort((a, b) => a[1].localeCompare(b[1], language()));
}

/** @param {Desk} desk */
function copies(desk) {
  const { sheet, catalogue, seat } = desk;
  const player = sheet.players[seat];
  const birds = copiers(player, catalogue);
  const copied = player.bonus_copies?.slice(0, birds.length) ?? [];
  const lines = copied.map((entry, index) =>
    cardLine(desk, entry, `${entry.card}`, "bonus_copies", index, () => {
      player.bonus_copies = copied.length > 1 ? copied.toSpliced(index, 1) : undefined;
    }),
  );
  if (copied.length === birds.length) return lines;
  const label = t("addCopy", { bird: catalogue.birds[birds[copied.length].bird].name });
  const none = copied.length ? [] : [[NOTHING, t("noCopy")]];
  const chosen = player.bonus_copies?.length === 0 ? NOTHING : "";
  const add = menu(
    label,
    "add copy",
    [["", label], ...none, ...cardsInPlay(desk)],
    chosen,
    (card) => {
      player.bonus_copies = card === NOTHING ? [] : card ? [...copied, { card }] : undefined;
      desk.rebuilt();
    },
  );
  return [...lines, add];
}

/**
 * @param {Desk} desk
 * @param {Held} entry
 * @param {string} id
 * @param {"bonus" | "bonus_copies"} pile
 * @param {number} index
 * @param {() => unknown} remove
 */
function cardLine(desk, entry, id, pile, index, remove) {
  const { sheet, catalogue, seat } = desk;
  const japanese = catalogue.printings.ja[id];
  const face = (sheet.edition === "ja" && japanese) || catalogue.bonus[id];
  const card = pile === "bonus" ? face.name : t("copyOf", { card: face.name });
  const key = pile === "bonus" ? id : `copy ${index}`;
  const scored = () => desk.result?.players[seat]?.[pile]?.[index];
  const count = {
    key: `count ${key}`,
    label: t("countFor", { card }),
    value: entry.count,
    blank: () => scored()?.on_mat,
  };
  const points = {
    key: `points ${key}`,
    label: t("pointsFor", { card }),
    value: entry.points,
    blank: () => scored()?.points,
  };
  return [
    h(
      "div",
      { class: "held-line" },
      h(
        "p",
        {},
        h("b", {}, card),
        h(
          "small",
          { role: "img", "aria-label": face.text_plain, lang: face === japanese ? "ja" : null },
          withIcons(face.text),
        ),
      ),
      numberField(desk, count, (value) => (entry.count = value)),
      numberField(desk, points, (value) => (entry.points = value)),
      removeButton(desk, card, remove),
    ),
    japanese && editionChoice(desk, id, key),
  ];
}

/**
 * Neither is chosen until someone says which.
 * @param {Desk} desk
 * @param {string} id
 * @param {string} key
 */
function editionChoice(desk, id, key) {
  const { sheet, catalogue } = desk;
  const question = t("whichEdition", { card: catalogue.bonus[id].name });
  const editions = [
    { value: "en", label: t("english") },
    { value: "ja", label: t("japanese", { title: catalogue.printings.ja[id].name }) },
  ];
  return h(
    "div",
    { class: "edition" },
    !sheet.edition && h("b", { "aria-hidden": true }, question),
    segments(`edition ${key}`, question, editions, sheet.edition ?? "", (edition) => {
      sheet.edition = edition;
      desk.rebuilt();
    }),
  );
}

/**
 * @param {Desk} desk
 * @param {string} card
 * @param {() => unknown} remove
 */
function removeButton(desk, card, remove) {
  const onclick = () => {
    remove();
    desk.rebuilt();
  };
  const props = { class: "button quiet", "aria-label": t("removeCard", { card }), onclick };
  return h("button", props, glyph("close"));
}
