// The game that the start page is setting up. It is remembered for next time.

import { recall } from "../shared/storage.js";
import { gameOf, games, isOnShelf } from "../shell/games.js";
import { become, kindOf } from "./seats.js";

/** @import { Setup } from "../shell/saved.js" */

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {boolean} [solo] the first person plays alone, and the other seats are set aside
 * @property {Setup["seats"]} seats
 * @property {Record<string, Setup["options"]>} options by game, with its solo game apart
 * @property {{ clock?: number, hints?: boolean }} [withFriends]
 */
/** @typedef {typeof MODES[number]} Mode */

const MODES = /** @type {const} */ (["here", "friends", "solo"]);

/** @returns {Plan} */
export function lastPlan() {
  const seats = [
    { bot: null, name: "" },
    { bot: "easy", name: "" },
  ];
  const plan = recall("plan", { game: "", seats, options: {} });
  return isOnShelf(plan.game) ? plan : { ...plan, game: games()[0].id };
}

/** @param {Plan} plan */
export function modesOf({ game }) {
  return MODES.filter((mode) => mode !== "solo" || gameOf(game).seats[0] === 1);
}

/**
 * The fewest and the most seats that may be laid.
 * @param {Pick<Plan, "game" | "solo">} plan
 * @returns {[number, number]}
 */
export function seatRange({ game, solo }) {
  const [fewest, most] = gameOf(game).seats;
  return solo ? [1, 1] : [Math.max(fewest, 2), most];
}

/**
 * After a change of game.
 * @param {Plan} plan
 */
export function fitSeats(plan) {
  const { game, seats } = plan;
  const [fewest, most] = seatRange({ game });
  plan.solo &&= modesOf(plan).includes("solo");
  seats.splice(most);
  while (seats.length < fewest) seats.push(become({ bot: null, name: "" }, "bot"));
  if (seats.every((seat) => kindOf(seat) !== "person")) become(seats[0], "person");
}

/**
 * @param {Plan} plan
 * @returns {Mode}
 */
export function modeOf({ solo, seats }) {
  return solo ? "solo" : seats.some(({ friend }) => friend) ? "friends" : "here";
}

/**
 * @param {Plan} plan
 * @param {Mode} mode
 */
export function setMode(plan, mode) {
  const { seats } = plan;
  plan.solo = mode === "solo";
  if (mode === modeOf(plan)) return;
  if (mode === "here") for (const seat of seats) if (seat.friend) become(seat, "bot");
  if (mode === "friends") become(seats.find(({ bot }) => bot) ?? seats[seats.length - 1], "friend");
}

/** @param {Plan} plan */
export function seatsOf({ solo, seats }) {
  return solo ? seats.filter((seat) => kindOf(seat) === "person").slice(0, 1) : seats;
}

/** @param {Plan} plan */
export function hasCompany(plan) {
  return seatsOf(plan).filter(({ bot }) => !bot).length > 1;
}

/** @param {Plan} plan */
export function optionsOf({ game, solo, options }) {
  return (options[solo ? `${game} solo` : game] ??= {});
}

/**
 * @param {Plan} plan
 * @returns {Setup}
 */
export function setupOf(plan) {
  return {
    game: plan.game,
    seats: seatsOf(plan).map((seat) => ({ ...seat, name: seat.name.trim() })),
    options: optionsOf(plan),
    clock: modeOf(plan) === "friends" ? plan.withFriends?.clock : undefined,
    hints: hasCompany(plan) ? plan.withFriends?.hints : undefined,
  };
}
