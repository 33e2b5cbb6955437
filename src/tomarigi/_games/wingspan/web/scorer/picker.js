// Picks a row's birds by search. It stays open, so that a whole row is a few letters a bird.

import { searchBox, searcher } from "../finder/search.js";
import { h, redraw } from "../../../shared/dom.js";
import { listOf } from "../../../shared/i18n.js";
import { openSheet } from "../../../shared/sheet.js";
import { breakableName } from "../bird-name.js";
import { HABITATS } from "../pieces.js";
import { portrait } from "../portraits/index.js";
import { term } from "../words.js";
import { t } from "./words.js";

/** @import { Found } from "../finder/search.js" */
/** @import { Props } from "../../../shared/dom.js" */
/** @import { Catalogue, Habitat } from "../types.js" */
/** @import { Desk } from "./types.js" */

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {Props} button
 */
export function birdLine({ birds }, id, button) {
  const note = button.disabled ? t("taken") : t("points", { n: birds[id].points });
  return h(
    "button",
    { class: "bird-line", ...button },
    portrait(id, birds[id]),
    h("span", {}, breakableName(birds[id].name), " ", h("small", {}, note)),
  );
}

/**
 * @param {Desk} desk
 * @param {Habitat} habitat
 */
export function pickBirds(desk, habitat) {
  const { sheet, catalogue } = desk;
  const row = sheet.players[desk.seat][habitat];
  const picked = h("p", { role: "status" });
  const list = h("div", { class: "bird-list" });
  const search = searcher(drawList);
  const ask = () => search(new URLSearchParams({ q: input.value, habitat }));
  const { input, box } = searchBox(t("search"), "", ask);

  /** @param {string} id */
  const isTaken = (id) =>
    sheet.players.some((player) => HABITATS.some((at) => player[at].some((p) => p.bird === id)));

  /** @param {Found} found */
  function drawList({ cards, near }) {
    const names = row.map(({ bird }) => catalogue.birds[bird].name);
    picked.textContent = names.length ? t("inRow", { birds: listOf(names) }) : "";
    redraw(
      list,
      (near || !cards.length) && h("p", { class: "advice" }, t(near ? "nearest" : "noBird")),
      cards.map(({ id }) =>
        birdLine(catalogue, id, {
          key: `pick ${id}`,
          disabled: isTaken(id),
          onclick: () => add(id),
        }),
      ),
    );
    list.scrollTop = 0;
  }

  /** @param {string} bird */
  function add(bird) {
    if (isTaken(bird) || isFull(desk, row)) return;
    row.push({ bird });
    desk.rebuilt();
    if (isFull(desk, row)) {
      dialog.close();
    } else {
      input.value = "";
      input.focus();
      ask();
    }
  }

  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || !input.value.trim()) return;
    const found = await ask();
    if (found?.cards.length === 1 && !found.near) add(found.cards[0].id);
  });

  const onclick = () => dialog.close();
  const dialog = openSheet(
    { title: t("addTo", { habitat: term(habitat) }), class: "wingspan picker" },
    box,
    h(
      "div",
      { class: "picked-so-far" },
      picked,
      h("button", { class: "button primary", key: "done", onclick }, t("done")),
    ),
    list,
  );
  input.focus();
  ask();
}

/**
 * @param {Desk} desk
 * @param {unknown[]} row
 */
export function isFull({ catalogue }, row) {
  return row.length >= catalogue.mat.egg_cost.length;
}
