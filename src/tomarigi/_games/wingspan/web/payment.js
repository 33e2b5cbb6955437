// Choosing which food pays for a bird. The server lists every payment, cheapest first.

import { offered } from "./targets.js";

/** @import { Food, Scene } from "./types.js" */

/** @param {Scene} scene */
function payments(scene) {
  return offered(scene, "pay")
    .filter((move) => !move.startsWith("pay egg "))
    .map((move) => /** @type {Food[]} */ (move.slice("pay ".length).split("+")));
}

/**
 * @param {Food[]} foods
 * @param {Food} food
 */
export function countOf(foods, food) {
  return foods.filter((each) => each === food).length;
}

/**
 * How many tokens two payments have in common.
 * @param {Food[]} one
 * @param {Food[]} other
 */
function overlap(one, other) {
  return [...new Set(one)].reduce(
    (sum, food) => sum + Math.min(countOf(one, food), countOf(other, food)),
    0,
  );
}

/**
 * The food set aside for the bird being played, or undefined when no bird is being paid for.
 * @param {Scene} scene
 */
export function currentPayment(scene) {
  if (scene.view.decision?.kind !== "pay_food_cost") return undefined;
  const { food } = scene.view.players[scene.seat];
  // A cached seed is a point, while nectar scores only if it is spent, and will not keep.
  /** @param {Food[]} foods */
  const fromCache = (foods) => Math.max(countOf(foods, "seed") - food.seed, 0);
  const [cheapest] = payments(scene).sort(
    (a, b) =>
      fromCache(a) - fromCache(b) ||
      a.length - b.length ||
      countOf(b, "nectar") - countOf(a, "nectar"),
  );
  return cheapest && (scene.picks.payment ?? cheapest);
}

/**
 * The move that hands over this food, in the server's spelling if it offered that payment.
 * @param {Scene} scene
 * @param {Food[]} foods
 */
export function paymentMove(scene, foods) {
  const same = payments(scene).find(
    (payment) => payment.length === foods.length && overlap(payment, foods) === foods.length,
  );
  return `pay ${(same ?? foods).join("+")}`;
}

/**
 * The payment with one more of a food: added if it fits, or else swapped in with the least change.
 * @param {Scene} scene
 * @param {Food[]} foods
 * @param {Food} food
 */
export function withOneMore(scene, foods, food) {
  const wanted = [...foods, food];
  const [nearest] = payments(scene)
    .filter((payment) => countOf(payment, food) >= countOf(wanted, food))
    .sort((a, b) => overlap(b, wanted) - overlap(a, wanted));
  return nearest && (overlap(nearest, wanted) === wanted.length ? wanted : nearest);
}
