// The start page: choose a game, its seats and its options, or go back to a game under way.

import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { onLanguage, say } from "../shared/i18n.js";
import { recall, remember } from "../shared/storage.js";
import { reasonFor } from "../shell/api.js";
import { GAMES, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { perch } from "../shell/perch.js";
import { startTable } from "../shell/saved.js";
import { cover } from "./covers.js";
import { optionList } from "./options.js";
import { resumeList } from "./resume.js";
import { seatList } from "./seats.js";
import { t } from "./words.js";

/** @import { Option } from "../shared/types.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Setup } from "../shell/saved.js" */

/**
 * What the page remembers from last time.
 * @typedef {object} Plan
 * @property {string} game
 * @property {Setup["seats"]} seats
 * @property {Record<string, Setup["options"]>} options by game
 */

/** @type {Plan} */
const FIRST_PLAN = {
  game: "wingspan",
  seats: [
    { bot: null, name: "" },
    { bot: "easy", name: "" },
  ],
  options: {},
};

/** @param {Visit} visit */
export function show({ root, signal }) {
  const plan = recall("plan", structuredClone(FIRST_PLAN));
  /** @type {Option[]} */
  let options = [];
  let starting = false;

  /** @param {string} game */
  async function choose(game) {
    if (game !== plan.game) options = [];
    plan.game = game;
    plan.seats.splice(GAMES[game].seats[1]);
    if (plan.seats.every(({ bot }) => bot)) plan.seats[0].bot = null;
    draw();
    try {
      const [module, catalogue] = await Promise.all([loadGame(game), loadCatalogue(game)]);
      if (game === plan.game) options = module.options(catalogue);
      drawOptions();
    } catch (error) {
      notify(reasonFor(error));
    }
  }

  async function start() {
    if (starting) return;
    starting = true;
    remember("plan", plan);
    const { game } = plan;
    const seats = plan.seats.map(({ bot, name }) => ({ bot, name: name.trim() }));
    try {
      await startTable({ game, seats, options: plan.options[game] ?? {} });
    } catch (error) {
      notify(reasonFor(error));
      starting = false;
    }
  }

  // Drawn apart from the rest, so that their late arrival cannot disturb someone's typing.
  const optionSlot = h("div", { class: "option-slot" });
  function drawOptions() {
    redraw(optionSlot, optionList(options, (plan.options[plan.game] ??= {}), drawOptions));
  }

  function draw() {
    const { title, seats } = GAMES[plan.game];
    redraw(
      root,
      h(
        "div",
        { class: "start" },
        h("div", { class: "masthead" }, perch(), h("h1", {}, "Tomarigi"), h("p", {}, t("tagline"))),
        resumeList(draw),
        h(
          "div",
          { class: "shelf", role: "group", "aria-label": t("game") },
          Object.keys(GAMES).map((game) => box(game, game === plan.game, choose)),
        ),
        h(
          "div",
          { class: "setup" },
          seatList(plan.seats, seats, draw),
          optionSlot,
          h(
            "button",
            { class: "button primary large", key: "start", onclick: start },
            t("start", { game: say(title) }),
            glyph("next"),
          ),
        ),
        h("p", { class: "credit" }, t("credit")),
      ),
    );
    drawOptions();
  }

  onLanguage(() => choose(plan.game), signal);
  choose(plan.game);
}

/**
 * @param {string} game
 * @param {boolean} chosen
 * @param {(game: string) => unknown} choose
 */
function box(game, chosen, choose) {
  const { title, blurb, seats } = GAMES[game];
  return h(
    "button",
    { class: "box", key: `game ${game}`, "aria-pressed": chosen, onclick: () => choose(game) },
    cover(game),
    h("span", { class: "box-tick" }, glyph("check")),
    h(
      "span",
      { class: "box-text" },
      h("span", { class: "box-title" }, say(title)),
      h("span", { class: "box-players" }, t("playerRange", { min: seats[0], max: seats[1] })),
      h("span", { class: "box-blurb" }, say(blurb)),
    ),
  );
}
