// The player's own corner: score, turns left, food and bonus cards.

import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/name-tag.js";
import { bonusSlips } from "./bonus-card.js";
import { sentences } from "./describe.js";
import { icon, icons } from "./icons.js";
import { countOf, currentPayment, withOneMore } from "./payment.js";
import { FOODS } from "./pieces.js";
import { showingFirst } from "./reading.js";
import { scoreParts } from "./score.js";
import { seatMark } from "./seat-mark.js";
import { askingWhy, playing, target } from "./targets.js";
import { t, term } from "./words.js";

/** @import { Tap } from "./targets.js" */
/** @import { Food, Scene } from "./types.js" */

/** @param {Scene} scene */
export function stock(scene) {
  const { bonus } = scene.view.players[scene.seat];
  return [
    h(
      "section",
      { class: ["stock", `seat-${scene.seat}`], "aria-label": scene.names[scene.seat] },
      namePlate(scene),
      h(
        "div",
        { class: "foods", role: "group", "aria-label": t("food") },
        FOODS.map((food) => foodPile(scene, food)),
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
    showingFirst(scene, start, t("score", { name: names[seat] }), (now) => scoreParts(now, seat)),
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
  const n = scene.view.players[scene.seat].food[food] - countOf(payment ?? [], food);
  const tap = payment ? addingTo(scene, payment, food) : foodTap(scene, food);
  const sign = tap?.move && (tap.move.startsWith("pay") ? "−" : "+");
  return target(
    {
      key: `food:${food}`,
      classes: ["food", n === 0 && "zero"],
      name: t("foodCount", { food: term(food), n }),
      repeats: Boolean(payment),
    },
    tap,
    icon(food),
    h("b", {}, n),
    sign && h("span", { class: "sign" }, sign),
  );
}

/**
 * @param {Scene} scene
 * @param {Food} food
 * @returns {Tap}
 */
function foodTap(scene, food) {
  const tap = playing(scene, `gain ${food}`, `keep ${food}`, `pay ${food}`);
  const verb = ["pay", "gain"].find((each) => FOODS.some((f) => scene.legal.has(`${each} ${f}`)));
  const n = scene.view.players[scene.seat].food[food];
  const tell = { run: () => scene.notify(t("foodCount", { food: term(food), n })) };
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
