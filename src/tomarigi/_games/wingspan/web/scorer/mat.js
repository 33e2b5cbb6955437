// One player's birds, with what lies on each, and their bonus cards.

import { emptyTable } from "../finder/faces.js";
import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { segments } from "../../../shared/segments.js";
import { openSheet } from "../../../shared/sheet.js";
import { fieldPage } from "../field-page.js";
import { icon } from "../icons.js";
import { HABITATS } from "../pieces.js";
import { term } from "../words.js";
import { numberField, playerTabs } from "../../../scorer/fields.js";
import { bonusCards } from "./bonus.js";
import { optionsOf } from "./options.js";
import { birdLine, freeSlots, pickBirds } from "./picker.js";
import { t } from "./words.js";

/** @import { Habitat } from "../types.js" */
/** @import { Desk, Perch } from "./types.js" */

const STORES = /** @type {const} */ (["eggs", "cached", "tucked"]);

/** @param {Desk} desk */
export function mat(desk) {
  const isAutoma = optionsOf(desk.sheet).automa && desk.seat > 0;
  return h(
    "section",
    { class: "leaf own-cards" },
    h("h2", {}, t("mat")),
    playerTabs(desk),
    isAutoma ? automaHolds(desk) : HABITATS.map((habitat) => habitatRow(desk, habitat)),
    !isAutoma && bonusCards(desk),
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
  const add = addButton(desk, habitat);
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
    row.length > 0 && freeSlots(desk, row) > 0 && add,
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
  const fields = STORES.map((store) => {
    const label = t("on", { what: catalogue.parts[store], bird: name });
    const field = { key: `${store} ${perch.bird}`, label, value: perch[store] || undefined };
    return numberField(desk, field, (value) => {
      perch[store] = value;
      if (store === "cached") delete perch.cache; // a file's kinds of food no longer add up
    });
  });
  const bird = pickedBird(desk, perch.bird, () => row.splice(row.indexOf(perch), 1));
  const mayTurn = perch.sideways || freeSlots(desk, row) > 0;
  const ways = [
    { value: false, label: t("upright") },
    { value: true, label: t("sideways") },
  ];
  const turn = (/** @type {boolean} */ sideways) => {
    perch.sideways = sideways;
    desk.rebuilt();
  };
  return [
    h("div", { class: "held-line" }, bird, fields),
    catalogue.birds[perch.bird].may_lie_sideways &&
      mayTurn &&
      segments(`lie ${perch.bird}`, name, ways, Boolean(perch.sideways), turn),
  ];
}

/**
 * @param {Desk} desk
 * @param {Habitat | null} habitat null for the Automa's birds
 */
function addButton(desk, habitat) {
  return h(
    "button",
    {
      class: "button quiet add",
      key: `add ${habitat ?? "face up"}`,
      "aria-label": t("addTo", { habitat: habitat ? term(habitat) : t("faceUp") }),
      onclick: () => pickBirds(desk, habitat),
    },
    glyph("plus"),
    t("addBird"),
  );
}

/**
 * A tap opens the card, where it can be removed.
 * @param {Desk} desk
 * @param {string} id
 * @param {() => unknown} remove
 */
function pickedBird(desk, id, remove) {
  const { catalogue } = desk;
  const open = () => {
    const onclick = () => {
      remove();
      sheet.close();
      desk.rebuilt();
    };
    const sheet = openSheet(
      { title: catalogue.birds[id].name, class: "wingspan picked" },
      h("button", { class: "button", key: "remove bird", onclick }, glyph("close"), t("remove")),
      fieldPage(emptyTable(catalogue), id),
    );
  };
  return birdLine(catalogue, id, { key: `bird ${id}`, onclick: open });
}

/** @param {Desk} desk */
function automaHolds(desk) {
  const automa = desk.sheet.players[desk.seat];
  const faceUp = (automa.face_up ??= []);
  /** @type {(key: "face_down" | "eggs" | "tokens", label: string, hint?: string) => HTMLElement} */
  const line = (key, label, hint) =>
    h(
      "div",
      { class: "held-line" },
      h("p", {}, h("b", {}, label), hint && h("small", {}, hint)),
      numberField(desk, { key: `automa ${key}`, label, value: automa[key] }, (value) => {
        automa[key] = value;
      }),
    );
  const { sets } = optionsOf(desk.sheet);
  const asia = sets.includes("asia");
  return h(
    "section",
    { class: "held held-automa" },
    h("div", { class: "held-head" }, h("h3", {}, t("faceUp")), addButton(desk, null)),
    faceUp.map((id) => pickedBird(desk, id, () => faceUp.splice(faceUp.indexOf(id), 1))),
    line("face_down", t("faceDown")),
    line("eggs", t("eggs")),
    (asia || sets.includes("oceania")) &&
      line("tokens", t("tokens"), t(asia ? "tokensHint" : "hoardHint")),
  );
}
