// Picks a row's birds by search. It stays open, so that a whole row is a few letters a bird.

import { searchBox, searcher } from "../finder/search.js";
import { h, redraw } from "../../../shared/dom.js";
import { language, listOf } from "../../../shared/i18n.js";
import { openSheet } from "../../../shared/sheet.js";
import { breakableName } from "../bird-name.js";
import { HABITATS } from "../pieces.js";
import { portrait } from "../portraits/index.js";
import { term } from "../words.js";
import { admit, optionsOf, setOf } from "./options.js";
import { t } from "./words.js";

/** @import { Props } from "../../../shared/dom.js" */
/** @import { Habitat } from "../types.js" */
/** @import { Box, Desk, Perch } from "./types.js" */

/**
 * @param {Box} catalogue
 * @param {string} id
 * @param {Props} button
 * @param {string} note
 */
export function birdLine({ birds }, id, button, note = t("points", { n: birds[id].points })) {
  return h(
    "button",
    { class: "bird-line", ...button },
    portrait(id, birds[id]),
    h("span", {}, breakableName(birds[id].name), " ", h("small", {}, note)),
  );
}

/**
 * @param {Desk} desk
 * @param {Perch[]} row
 */
export function freeSlots({ catalogue }, row) {
  return catalogue.mat.egg_cost.length - row.length - row.filter((p) => p.sideways).length;
}

/**
 * Lower case and katakana, with a space before each word.
 * @param {string} text
 */
function fold(text) {
  return ` ${text.trim()}`
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** @param {Box["birds"][string]} bird */
const namesOf = (bird) => [bird.name_en, bird.name_ja].map(fold);

/**
 * The birds with these words in a name, which needs no network.
 * @param {Box["birds"]} birds
 * @param {string} typed
 */
function named(birds, typed) {
  const words = fold(typed)
    .split(" ")
    .map((word) => (/^[a-z]/.test(word) ? ` ${word}` : word));
  return Object.keys(birds)
    .filter((id) => words.every((word) => namesOf(birds[id]).some((name) => name.includes(word))))
    .sort((a, b) => birds[a].name.localeCompare(birds[b].name, language()));
}

/**
 * @param {Desk} desk
 * @param {Habitat | null} habitat null for the Automa's face-up birds
 */
export function pickBirds(desk, habitat) {
  const { sheet, catalogue } = desk;
  const { birds } = catalogue;
  const player = sheet.players[desk.seat];
  const picked = h("p", { role: "status" });
  const list = h("div", { class: "bird-list" });
  /** @type {string[]} those listed that a press of Enter could mean */
  let meant = [];
  const search = searcher(
    () => {},
    () => {},
  );
  const { input, box } = searchBox(t("search"), "", ask);

  /** @param {string} id */
  const livesHere = (id) => !habitat || birds[id].habitats.includes(habitat) || birds[id].may_stray;
  /** @param {string} id */
  const isInPlay = (id) => optionsOf(sheet).sets.includes(setOf(birds[id]));
  const isFull = () => habitat !== null && freeSlots(desk, player[habitat]) <= 0;
  /** @param {string} id */
  const isTaken = (id) =>
    sheet.players.some(
      (one) =>
        one.face_up?.includes(id) || HABITATS.some((at) => one[at].some((p) => p.bird === id)),
    );

  /** The server also knows kanji, Latin, other names and misspellings. */
  async function ask() {
    const typed = input.value;
    const here = named(birds, typed).filter(livesHere);
    if (here.length) return drawList(typed.trim() ? here : here.filter(isInPlay), false);
    const found = await search(new URLSearchParams({ q: typed, kind: "bird" }));
    if (typed !== input.value) return;
    drawList(found?.cards.map(({ id }) => id).filter(livesHere) ?? [], found?.near ?? false);
  }

  /**
   * @param {string[]} ids
   * @param {boolean} near
   */
  function drawList(ids, near) {
    const held = habitat ? player[habitat].map(({ bird }) => bird) : (player.face_up ?? []);
    picked.textContent = held.length
      ? t("inRow", { birds: listOf(held.map((id) => birds[id].name)) })
      : "";
    const inPlay = ids.filter(isInPlay);
    // A whole name is that bird, even if it is part of a name in play, as アオサギ is.
    const whole = ids.filter((id) => namesOf(birds[id]).includes(fold(input.value)));
    meant = near ? [] : ([whole, inPlay].find(({ length }) => length) ?? ids);
    const lines = [...new Set([...whole, ...inPlay, ...ids])].map((id) => {
      const button = { key: `pick ${id}`, disabled: isTaken(id), onclick: () => add(id) };
      const set = isInPlay(id) ? undefined : catalogue.sets[setOf(birds[id])];
      return birdLine(catalogue, id, button, button.disabled ? t("taken") : set);
    });
    const remark = ids.length ? near && t("nearest") : t("noBird");
    redraw(list, remark && h("p", { class: "advice" }, remark), lines);
    list.scrollTop = 0;
  }

  /** @param {string} bird */
  function add(bird) {
    if (isTaken(bird) || isFull()) return;
    if (habitat) player[habitat].push({ bird });
    else player.face_up = [...(player.face_up ?? []), bird];
    admit(sheet, birds[bird]);
    desk.rebuilt();
    if (isFull()) return dialog.close();
    input.value = "";
    input.focus();
    ask();
  }

  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || !input.value.trim()) return;
    const typed = input.value;
    await ask();
    if (typed === input.value && meant.length === 1) add(meant[0]);
  });

  const onclick = () => dialog.close();
  const dialog = openSheet(
    {
      title: t("addTo", { habitat: habitat ? term(habitat) : t("faceUp") }),
      class: "wingspan picker",
    },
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
