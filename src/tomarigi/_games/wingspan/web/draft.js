// The opening draft. Everything is picked here first, and sent together when confirmed.

import { h } from "../../shared/dom.js";
import { offeredBonus } from "./bonus-card.js";
import { icon } from "./icons.js";
import { FOODS } from "./pieces.js";
import { birdTarget, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Bar } from "../../shared/types.js" */
/** @import { Food, Scene } from "./types.js" */

/**
 * The draft stays up, settled, while others finish theirs. A replay or a review shows it too.
 * @param {Scene} scene
 */
export function isDrafting({ view }) {
  return view.phase === "draft" && view.seat !== null;
}

/** @param {Scene} scene */
function isOpen(scene) {
  return scene.legal.size > 0 && !isSettled(scene);
}

/** @param {Scene} scene */
function isSettled({ view, seat, catalogue }) {
  return view.players[seat].kept?.some((id) => id in catalogue.bonus) ?? false;
}

/**
 * One tap sent the whole draft, so one takes it back.
 * @param {Scene["view"]} view
 */
export function undoes({ phase, players, seat }) {
  return (phase === "draft" && players[seat ?? 0].kept?.length) || 1;
}

/**
 * The picks so far. Food fills whatever the birds leave, so they always make a whole draft.
 * @param {Scene} scene
 */
function chosen(scene) {
  const { view, seat, catalogue } = scene;
  const picks = isOpen(scene) ? scene.picks : {};
  // Picks that reached the server before a lost connection stand.
  const sent = view.players[seat].kept ?? [];
  const birds = [
    ...new Set([...sent.filter((id) => id in catalogue.birds), ...(picks.birds ?? [])]),
  ];
  /** @param {Food} food */
  const need = (food) =>
    birds.reduce((sum, id) => {
      const { cost, cost_any_one: anyOne } = catalogue.birds[id];
      return sum + (cost.includes(food) ? (anyOne ? 1 : 2) : 0);
    }, 0);
  const wanted = (picks.foods ?? FOODS.toSorted((a, b) => need(b) - need(a))).toSorted(
    (a, b) => Number(sent.includes(b)) - Number(sent.includes(a)),
  );
  const bonus = picks.bonus ?? sent.find((id) => id in catalogue.bonus);
  return { sent, birds, wanted, bonus, foods: wanted.slice(0, FOODS.length - birds.length) };
}

/** @param {Scene} scene */
export function draft(scene) {
  const { hand, bonus_offer: offer } = scene.view.players[scene.seat];
  const { birds, foods, bonus } = chosen(scene);
  const open = isOpen(scene);
  const dealt = [...new Set([...(hand ?? []), ...birds])];
  /** @type {(name: string, title: string, hint: string, things: Node[]) => HTMLElement} */
  const step = (name, title, hint, things) =>
    h(
      "section",
      { class: name },
      h("header", {}, h("h2", {}, title), open && h("p", { class: "hint" }, hint)),
      h("div", {}, things),
    );
  const bonusCards = (offer ?? []).map((id) =>
    offeredBonus(scene, id, {
      birds: dealt,
      chosen: bonus === id,
      tap: open ? { move: `keep ${id}`, run: () => scene.pick({ bonus: id }) } : undefined,
    }),
  );
  const birdCards = dealt.map((id) => birdPick(scene, id));
  const tokens = FOODS.map((food) => foodPick(scene, food));
  return [
    h(
      "div",
      { class: "draft first" },
      step("draft-birds", t("draftBirds"), t("draftBirdsHint"), birdCards),
    ),
    h(
      "div",
      { class: "draft second" },
      step("draft-foods", t("draftFood"), t("draftFoodHint", { n: foods.length }), tokens),
      step("draft-bonus", t("draftBonus"), t("draftBonusHint"), bonusCards),
    ),
  ];
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function birdPick(scene, id) {
  const { birds } = chosen(scene);
  const kept = birds.includes(id);
  const move = `keep ${id}`;
  const run = () =>
    scene.pick({ birds: kept ? birds.filter((other) => other !== id) : [...birds, id] });
  return birdTarget(scene, id, {
    chosen: kept,
    tap: scene.legal.has(move) ? { move, run } : undefined,
  });
}

/**
 * @param {Scene} scene
 * @param {Food} food
 */
function foodPick(scene, food) {
  const { birds, foods, wanted } = chosen(scene);
  const kept = foods.includes(food);
  const others = wanted.filter((other) => other !== food);
  const run = () => {
    if (birds.length === 0) scene.notify(t("draftAllFood"));
    else if (foods.length === 0) scene.notify(t("draftNoFood"));
    else scene.pick({ foods: kept ? [...others, food] : [food, ...others] });
  };
  return target(
    { key: `food:${food}`, classes: ["food-pick"], name: term(food), chosen: kept },
    isOpen(scene) ? { run } : undefined,
    icon(food),
    term(food),
  );
}

/**
 * @param {Scene} scene
 * @returns {Bar}
 */
export function draftBar(scene) {
  const { sent, birds, foods, bonus } = chosen(scene);
  if (!isOpen(scene)) return {};
  const confirm = () => {
    if (!bonus) {
      document.querySelector(".draft-bonus")?.scrollIntoView({ block: "nearest" });
      return scene.notify(t("draftNeedsBonus"));
    }
    const unsent = [...birds, ...foods, bonus].filter((id) => !sent.includes(id));
    return scene.playAll(
      unsent.map((id) => `keep ${id}`),
      { confirmed: true },
    );
  };
  return {
    prompt: t("draftPrompt"),
    buttons: h(
      "button",
      { key: "confirm", class: ["button", bonus && "primary"], onclick: confirm },
      t("draftConfirm", { n: birds.length }),
    ),
  };
}
