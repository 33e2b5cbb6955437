// The player's own corner: score, turns left, food and bonus cards.

import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { bonusSlips, scoringCards } from "./bonus-card.js";
import { sentences } from "./describe.js";
import { x } from "./expansion-words.js";
import { icon, icons } from "./icons.js";
import { countOf, currentPayment, withOneMore } from "./payment.js";
import { foodsOf } from "./pieces.js";
import { showingFirst } from "./reading.js";
import { nectarBoard, scoreParts } from "./score.js";
import { seatMark } from "./seat-mark.js";
import { askingWhy, playing, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Tap } from "./targets.js" */
/** @import { Food, Scene } from "./types.js" */

/** @param {Scene} scene */
export function stock(scene) {
  const player = scene.view.players[scene.seat];
  const bonus = scoringCards(player);
  return [
    h(
      "section",
      { class: ["stock", `seat-${scene.seat}`], "aria-label": scene.names[scene.seat] },
      namePlate(scene),
      h(
        "div",
        { class: "foods", role: "group", "aria-label": t("food") },
        foodsOf(player).map((food) => foodPile(scene, food)),
      ),
    ),
    bonus && bonus.length > 0 && bonusSlips(scene, bonus),
  ];
}

/** @param {Scene} scene */
function namePlate(scene) {
  const { view, seat, names } = scene;
  const { score, turns_left: turns } = view.players[seat];
  const first = view.first_player === seat;
  const name = sentences(
    names[seat],
    t("points", { n: score.total }),
    t("round", { n: view.round }),
    t("turnsLeft", { n: turns }),
    first && t("firstPlayer"),
  );
  const start = playing(scene, `start ${seat}`);
  return target(
    { key: `player:${seat}`, classes: ["name-plate"], name },
    showingFirst(scene, start, t("score", { name: names[seat] }), (now) => [
      scoreParts(now, seat),
      nectarBoard(now),
    ]),
    h("span", { class: "who" }, seatMark(seat), nameTag(names[seat]), first && icon("first")),
    h(
      "span",
      { class: "turns" },
      h("span", { class: "cubes" }, icons("cube", turns)),
      t("turnsLeft", { n: turns }),
    ),
    h("span", { class: "total" }, score.total, icon("points")),
  );
}

/**
 * @param {Scene} scene
 * @param {Food} food
 */
function foodPile(scene, food) {
  const payment = currentPayment(scene);
  const { food: held, spendable_seeds: seeds = 0 } = scene.view.players[scene.seat];
  const left = held[food] - countOf(payment ?? [], food);
  const n = Math.max(left, 0);
  const cached = food === "seed" ? seeds + Math.min(left, 0) : 0;
  const tap = payment ? addingTo(scene, payment, food) : foodTap(scene, food);
  const [verb] = tap.move?.split(" ") ?? [];
  const oneWay = verb === "cache" ? icon("cached") : verb === "pay" ? "−" : "+";
  const sign = verb && (tap.opens ? "±" : oneWay);
  return target(
    {
      key: `food:${food}`,
      classes: ["food", n + cached === 0 && "zero"],
      name: sentences(
        t("foodCount", { food: term(food), n }),
        cached > 0 && x("spendable", { n: cached }),
      ),
      repeats: Boolean(payment),
    },
    tap,
    icon(food),
    h("b", {}, n),
    cached > 0 && h("span", { class: "larder" }, `+${cached}`),
    sign && h("span", { class: "sign" }, sign),
  );
}

/**
 * @param {Scene} scene
 * @param {Food} food
 * @returns {Tap}
 */
function foodTap(scene, food) {
  const player = scene.view.players[scene.seat];
  const verbs = scene.picks.caching ? ["cache"] : ["gain", "keep", "pay", "cache"];
  const tap = playing(scene, ...verbs.map((verb) => `${verb} ${food}`));
  const verb = verbs.find(
    (each) => each !== "keep" && foodsOf(player).some((f) => scene.legal.has(`${each} ${f}`)),
  );
  const n = player.food[food];
  const tell = { run: () => scene.notify(t("foodCount", { food: term(food), n })) };
  // Caching has a button of its own, on the bird.
  const others = tap?.others?.filter(({ move }) => !move?.startsWith("cache")) ?? [];
  if (tap && others.length > 0) {
    const power = scene.catalogue.birds[scene.view.decision?.bird ?? ""]?.power_plain;
    return showingFirst(scene, { ...tap, others }, term(food), () => h("p", {}, power));
  }
  return tap ?? (verb ? askingWhy(scene, `${verb} ${food}`) : tell);
}

/**
 * @param {Scene} scene
 * @param {Food[]} payment
 * @param {Food} food
 * @returns {Tap}
 */
function addingTo(scene, payment, food) {
  const changed = withOneMore(scene, payment, food);
  if (!changed) return askingWhy(scene, `pay ${[...payment, food].join("+")}`);
  const move = `pay ${changed.join("+")}`;
  return { move, label: t("pay"), run: () => scene.pick({ payment: changed }) };
}
