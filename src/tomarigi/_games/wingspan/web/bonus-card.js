// Bonus cards: the whole card, and the slip that keeps its progress in sight.

import { h } from "../../shared/dom.js";
import { sentences } from "./describe.js";
import { rulingList } from "./field-page.js";
import { icon, withIcons } from "./icons.js";
import { portrait } from "./portraits/index.js";
import { showingFirst } from "./reading.js";
import { target } from "./targets.js";
import { t } from "./words.js";

/** @import { Tap } from "./targets.js" */
/** @import { Bird, Bonus, Catalogue, HeldBonus, Player, Scene } from "./types.js" */

/** @param {Bonus} bonus */
function rewards({ each, tiers, counts_birds: birds }) {
  if (each) return [t(birds ? "each" : "eachThing", { n: each })];
  return tiers.map(([count, n]) => t(birds ? "tier" : "tierThing", { count, n }));
}

/**
 * @param {Catalogue} catalogue
 * @param {HeldBonus} held
 */
function progress({ bonus }, { id, count, points }) {
  return t(bonus[id].counts_birds ? "progress" : "progressThing", { count, n: points });
}

/**
 * The cards that score for a player, or null while they are secret.
 * @param {Player} player
 */
export function scoringCards({ bonus, bonus_copies: copies = [] }) {
  return bonus && [...bonus, ...copies];
}

/**
 * @param {Bonus} bonus
 * @param {string} [note]
 * @param {[id: string, bird: Bird][]} [birds] pictured beside the note
 */
export function face(bonus, note, birds = []) {
  const pictures = birds.slice(0, 5).map(([id, bird]) => portrait(id, bird));
  return [
    h("span", { class: "bonus-name" }, icon("bonus"), bonus.name),
    h("span", { class: "bonus-text", "aria-hidden": true }, withIcons(bonus.text)),
    h("span", { class: "visually-hidden" }, bonus.text_plain),
    h(
      "span",
      { class: "bonus-rewards" },
      rewards(bonus).map((reward) => h("span", {}, reward)),
    ),
    note && h("span", { class: "bonus-note" }, h("span", {}, pictures), note),
  ];
}

/**
 * A bonus card on offer, with how many of these birds it would count. As with a bird, a tap
 * picks it if it can be `chosen`, and otherwise opens it.
 * @param {Scene} scene
 * @param {string} id
 * @param {{ tap?: Tap, birds: string[], chosen?: boolean }} offer
 */
export function offeredBonus(scene, id, { tap, birds, chosen }) {
  const { catalogue } = scene;
  const bonus = catalogue.bonus[id];
  const fitting = birds
    .map((bird) => /** @type {[string, Bird]} */ ([bird, catalogue.birds[bird]]))
    .filter(([, bird]) => bird.bonus.includes(id));
  const held = scene.view.players[scene.seat].bonus?.find((card) => card.id === id);
  const matches = fitting.length > 0 ? t("bonusMatches", { n: fitting.length }) : undefined;
  const note = held ? progress(catalogue, held) : matches;
  const name = sentences(bonus.name, bonus.text_plain, ...rewards(bonus), note);
  const page = () =>
    h("div", { class: "bonus-card" }, face(bonus, note, fitting), rulingList(bonus.rulings));
  return target(
    { key: `bonus:${id}`, classes: ["bonus-card"], name, chosen },
    chosen === undefined ? showingFirst(scene, tap, t("bonusCards"), page) : tap,
    face(bonus, note, fitting),
  );
}

/**
 * @param {Scene} scene
 * @param {HeldBonus[] | null} held
 */
export function heldBonusCards({ catalogue }, held) {
  const cards = (held ?? []).map((card) =>
    h(
      "div",
      { class: "bonus-card" },
      face(catalogue.bonus[card.id], progress(catalogue, card)),
      rulingList(catalogue.bonus[card.id].rulings),
    ),
  );
  return h("div", { class: "bonus-cards" }, cards);
}

/**
 * @param {Scene} scene
 * @param {HeldBonus[]} held
 */
export function bonusSlips(scene, held) {
  const slips = held.map(({ id, count, points }) => {
    const { name, tiers } = scene.catalogue.bonus[id];
    const [goal] = tiers.find(([needed]) => needed > count) ?? [];
    return h(
      "span",
      { class: "bonus-slip", key: `bonus:${id}` },
      icon("bonus"),
      h("span", { class: "slip-name" }, name),
      h("span", {}, goal ? `${count}/${goal}` : `×${count}`),
      h("b", {}, points, icon("points")),
    );
  });
  const name = sentences(
    t("bonusCards"),
    ...held.flatMap((card) => [
      scene.catalogue.bonus[card.id].name,
      progress(scene.catalogue, card),
    ]),
  );
  const run = () =>
    scene.open(t("bonusCards"), (now) =>
      heldBonusCards(now, scoringCards(now.view.players[now.seat])),
    );
  const [only] = held.length === 1 ? held : [];
  return target(
    { key: "bonus-cards", classes: ["bonus-slips"], name },
    { run },
    slips,
    only && h("span", { class: "bonus-text" }, withIcons(scene.catalogue.bonus[only.id].text)),
  );
}
