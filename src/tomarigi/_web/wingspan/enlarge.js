// The enlarged bird card: a page of the field guide that floats beside a card and takes no taps.

import { h } from "../shared/dom.js";
import { language } from "../shared/i18n.js";
import { backdrop, ownBonusCards } from "./bird-card.js";
import { costInWords, eggsInWords, habitatsInWords } from "./describe.js";
import { icon, withIcons } from "./icons.js";
import { portrait } from "./portraits/index.js";
import { t, term } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Perch, Scene } from "./types.js" */
/** @typedef {{ scene: Scene, id: string, perch?: Perch }} Subject */

const DELAY_MS = 450;
const GAP = 8;

/** @type {HTMLElement | undefined} */
let shown;
let timer = 0;

export function shrink() {
  clearTimeout(timer);
  shown?.remove();
  shown = undefined;
}

/**
 * Any tap, scroll or Escape puts the enlarged card away.
 * @param {AbortSignal} signal
 */
export function shrinkOnInput(signal) {
  for (const type of ["pointerdown", "wheel", "touchmove", "keydown"]) {
    document.addEventListener(type, shrink, { capture: true, passive: true, signal });
  }
}

/**
 * Enlarges a card that the mouse or the keyboard rests on, or that a finger holds.
 * @param {HTMLElement} card
 * @param {Subject} subject
 */
export function enlargeable(card, subject) {
  let finger = false;
  let held = false;
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      held = finger;
      if (card.isConnected) enlarge(card, subject);
    }, DELAY_MS);
  };
  card.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && !shown) soon();
  });
  card.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") shrink();
  });
  card.addEventListener("pointerdown", (event) => {
    finger = event.pointerType !== "mouse";
    held = false;
    if (finger) soon();
  });
  for (const type of ["pointerup", "pointercancel"]) {
    card.addEventListener(type, () => clearTimeout(timer));
  }
  card.addEventListener("keyup", (event) => {
    finger = held = false;
    if (event.key === "Tab") soon();
  });
  card.addEventListener("contextmenu", (event) => {
    if (finger) event.preventDefault();
  });
  // Lifting the finger after a long press must not also play the card.
  card.addEventListener(
    "click",
    (event) => {
      if (held) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/**
 * @param {HTMLElement} card
 * @param {Subject} subject
 */
export function enlarge(card, subject) {
  shrink();
  shown = page(subject);
  document.body.append(shown);
  // As a popover it lies above an open sheet too.
  shown.showPopover();
  place(shown, card.getBoundingClientRect());
}

/**
 * Above the card where there is room, or else beside it, or else on its roomier side.
 * @param {HTMLElement} element
 * @param {DOMRect} card
 */
function place(element, card) {
  const { offsetWidth: width, offsetHeight: height } = element;
  /** @type {(at: number, most: number) => string} */
  const within = (at, most) => `${Math.max(GAP, Math.min(at, most - GAP))}px`;
  const above = card.top - GAP - height;
  const beside = [card.right + GAP, card.left - GAP - width].find(
    (left) => above < GAP && left >= GAP && left + width <= innerWidth - GAP,
  );
  const clear = card.top > innerHeight - card.bottom ? above : card.bottom + GAP;
  const top = beside === undefined ? clear : card.top + (card.height - height) / 2;
  element.style.left = within(beside ?? card.left + (card.width - width) / 2, innerWidth - width);
  element.style.top = within(top, innerHeight - height);
}

/** @param {Subject} subject */
function page({ scene, id, perch }) {
  const bird = scene.catalogue.birds[id];
  const otherName = language() === "ja" ? bird.name_en : null;
  /** @type {(pictures: Child, text: string) => HTMLElement} */
  const fact = (pictures, text) => h("li", {}, h("span", {}, pictures), text);
  return h(
    "div",
    { class: ["wingspan", "enlarged", backdrop(bird)], popover: "manual", "aria-hidden": true },
    h("h3", {}, bird.name),
    h("p", { class: "latin" }, otherName && `${otherName} · `, h("i", {}, bird.scientific_name)),
    h(
      "div",
      { class: "bird-plate" },
      h("span", { class: "bird-picture" }, portrait(id)),
      h("span", { class: "bird-points" }, bird.points, icon("points")),
      h(
        "span",
        { class: "bird-wingspan" },
        icon("wingspan"),
        t("centimetres", { n: bird.wingspan }),
      ),
    ),
    h(
      "ul",
      { class: "facts" },
      fact(bird.habitats.map(icon), habitatsInWords(bird)),
      fact(bird.cost.length > 0 ? bird.cost.map(icon) : icon("free"), costInWords(bird)),
      fact([icon(bird.nest), icon("egg")], `${eggsInWords(bird, perch)} · ${term(bird.nest)}`),
      perch && perch.cached > 0 && fact(icon("cached"), t("cached", { n: perch.cached })),
      perch && perch.tucked > 0 && fact(icon("tucked"), t("tucked", { n: perch.tucked })),
    ),
    bird.timing !== "none" &&
      h(
        "p",
        { class: ["bird-power", bird.timing] },
        h(
          "b",
          { class: "power-timing" },
          icon(bird.timing),
          term(bird.timing),
          bird.predator && [icon("predator"), term("predator")],
          bird.flocking && [icon("flocking"), term("flocking")],
        ),
        withIcons(bird.power),
      ),
    bonusList(scene, bird.bonus),
  );
}

/**
 * The bonus cards that a bird counts for, with the reader's own marked.
 * @param {Scene} scene
 * @param {string[]} ids
 */
function bonusList(scene, ids) {
  const own = ownBonusCards(scene);
  const names = ids.map((id) =>
    h(
      "li",
      { class: [own.includes(id) && "own"] },
      own.includes(id) && icon("bonus"),
      scene.catalogue.bonus[id].name,
    ),
  );
  return ids.length > 0 && h("div", { class: "counts-for" }, t("countsFor"), h("ul", {}, names));
}
