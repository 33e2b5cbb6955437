// The birds in hand, in the order that the player likes.

import { h } from "../../shared/dom.js";
import { recall, remember } from "../../shared/storage.js";
import { x } from "./expansion-words.js";
import { icon, tally } from "./icons.js";
import { HABITATS, filled } from "./pieces.js";
import { askingWhy, birdTarget, offered, playing, target } from "./targets.js";
import { t } from "./words.js";

/** @import { Tap } from "./targets.js" */
/** @import { Bird, Scene } from "./types.js" */

/** With more cards than this, the hand lies in two rows of smaller ones. */
const ONE_ROW = 7;

/**
 * @type {{
 *   name: "byDrawn" | "byPlayable" | "byHabitat" | "byCost" | "byPoints",
 *   rank: (bird: Bird, playable: boolean) => number,
 * }[]}
 */
const ORDERS = [
  { name: "byDrawn", rank: () => 0 },
  { name: "byPlayable", rank: (_, playable) => (playable ? 0 : 1) },
  {
    name: "byHabitat",
    rank: (bird) => HABITATS.indexOf(bird.habitats[0]) * 4 + bird.habitats.length,
  },
  { name: "byCost", rank: (bird) => (bird.cost_any_one ? 1 : bird.cost.length) },
  { name: "byPoints", rank: (bird) => -bird.points },
];

/** @param {Scene} scene */
export function hand(scene) {
  const { view, catalogue, seat } = scene;
  const { hand: held, hand_size: size } = view.players[seat];
  const preferred = recall("wingspan.order", ORDERS[0].name);
  const order = ORDERS.find(({ name }) => name === preferred) ?? ORDERS[0];
  /** @param {string} id */
  const rank = (id) => order.rank(catalogue.birds[id], offered(scene, `play ${id}`).length > 0);
  const ids = (held ?? [])
    .filter((id) => id !== view.playing?.bird)
    .sort((a, b) => rank(a) - rank(b));
  const cards = held
    ? ids.map((id) => handCard(scene, id))
    : Array.from({ length: size }, () => h("span", { class: "card-back" }, icon("bird")));
  return h(
    "section",
    { class: "hand", "aria-label": t("pile", { pile: t("hand"), n: cards.length }) },
    h(
      "div",
      { class: "hand-head" },
      h("h2", {}, t("hand"), h("b", {}, cards.length)),
      asides(scene),
      ids.length > 1 && sortButton(scene, order),
    ),
    h(
      "div",
      {
        class: ["hand-cards", cards.length > ONE_ROW && "many"],
        key: "hand",
        vars: { "--columns": Math.ceil(cards.length / 2) },
      },
      size > 0 ? cards : h("p", { class: "hint" }, t("emptyHand")),
    ),
  );
}

/**
 * This round's cubes for playing a bird, and the cards that wait for the turn's end.
 * @param {Scene} scene
 */
function asides({ view, seat }) {
  const { cubes, parcel_size: parcel = 0 } = view.players[seat];
  const waiting = parcel + (view.active === seat ? (view.aside?.length ?? 0) : 0);
  /** @type {(picture: string, n: number, title: string) => HTMLElement | false} */
  const mark = (picture, n, title) =>
    n > 0 && h("span", { class: ["aside", `seat-${seat}`], role: "img", title }, tally(picture, n));
  const played = cubes?.play ?? 0;
  return [
    mark("cube", played, x("cubesOnPlay", { n: played })),
    mark("card", waiting, x("onTheirWay", { n: waiting })),
  ];
}

/**
 * @param {Scene} scene
 * @param {(typeof ORDERS)[number]} order
 */
function sortButton(scene, order) {
  const run = () => {
    remember("wingspan.order", ORDERS[(ORDERS.indexOf(order) + 1) % ORDERS.length].name);
    scene.pick({});
  };
  const name = t("sortedBy", { order: t(order.name) });
  const label = h("span", { class: "sort-name" }, t(order.name));
  return target({ key: "sort", classes: ["sort"], name }, { run }, icon("sort"), label);
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function handCard(scene, id) {
  const [play] = offered(scene, `play ${id}`);
  if (!play) {
    const tap =
      playing(scene, `tuck ${id}`, `discard ${id}`, `give ${id}`) ?? whyNotPlayable(scene, id);
    return birdTarget(scene, id, { tap });
  }
  const chosen = scene.picks.bird === id;
  const run = () => scene.pick({ bird: chosen ? undefined : id, die: undefined });
  return birdTarget(scene, id, { tap: { move: play, label: t("playable"), run }, chosen });
}

/**
 * Asks about the emptiest of the bird's habitats, since that is where it is nearest to playable.
 * @param {Scene} scene
 * @param {string} id
 * @returns {Tap | undefined}
 */
function whyNotPlayable(scene, id) {
  if (!scene.legal.has("gain food") && offered(scene, "play").length === 0) return undefined;
  const player = scene.view.players[scene.seat];
  const [habitat] = scene.catalogue.birds[id].habitats.toSorted(
    (a, b) => filled(player[a]) - filled(player[b]),
  );
  return askingWhy(scene, `play ${id} ${habitat}`);
}
