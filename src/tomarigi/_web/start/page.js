// The start page: choose a game, its seats and its options, or go back to a game under way.

import { hintsOption } from "../coach/hint.js";
import { recordButton } from "../coach/links.js";
import { duration } from "../friends/clock.js";
import { counted, loadResults } from "../history/results.js";
import { personButton } from "../people/marks.js";
import { startTable } from "../people/sitting-down.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { onLanguage, say } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { remember } from "../shared/storage.js";
import { reasonFor } from "../shell/api.js";
import { gameOf, games, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { perch } from "../shell/perch.js";
import { aboutServer } from "../shell/server.js";
import { setHeading } from "../shell/topbar.js";
import { howToPlayButton } from "../teach/guide.js";
import { cover } from "./cover.js";
import { optionList, soloOffer } from "./options.js";
import {
  fitSeats,
  hasCompany,
  lastPlan,
  modeOf,
  modesOf,
  optionsOf,
  seatRange,
  seatsOf,
  setMode,
  setupOf,
} from "./plan.js";
import { resumeList } from "./resume.js";
import { seatList, seatMeFirst } from "./seats.js";
import { segments } from "../shared/segments.js";
import { t } from "./words.js";

/** @import { Offer, Option } from "../shared/types.js" */
/** @import { Visit } from "../shell/router.js" */

const DAY = 24 * 3600;
const CLOCKS = [60, 120, 300, DAY, 3 * DAY];

/** @param {Visit} visit */
export async function show({ root, signal }) {
  const plan = lastPlan();
  seatMeFirst(plan.seats);
  const resume = resumeList(signal);
  const { levels, phones } = await aboutServer();
  if (signal.aborted) return;
  /** @type {Offer} */
  let offer = { options: [] };
  let starting = false;

  /**
   * @param {string} game
   * @param {boolean} [wasSolo]
   */
  async function choose(game, wasSolo = plan.solo) {
    if (game !== plan.game || wasSolo !== plan.solo) offer = { options: [] };
    plan.game = game;
    fitSeats(plan);
    draw();
    try {
      const [module, catalogue, results] = await Promise.all([
        loadGame(game),
        loadCatalogue(game),
        plan.solo ? loadResults(game) : [],
      ]);
      if (game !== plan.game) return;
      offer = plan.solo
        ? soloOffer(module, catalogue, counted(results))
        : { options: module.options(catalogue) };
      drawOptions();
    } catch (error) {
      notify(reasonFor(error));
    }
  }

  async function start() {
    if (starting) return;
    starting = true;
    remember("plan", plan);
    try {
      await startTable(setupOf(plan));
    } catch (error) {
      notify(reasonFor(error));
      starting = false;
    }
  }

  // Drawn apart from the rest, so that their late arrival cannot disturb someone's typing.
  const optionSlot = h("div", { class: "option-slot" });
  function drawOptions() {
    const { name, text, options } = offer;
    const rows = [
      modeOf(plan) === "friends" && optionList([clock()], (plan.withFriends ??= {}), drawOptions),
      hasCompany(plan) && optionList([hintsOption()], (plan.withFriends ??= {}), drawOptions),
      optionList(options, optionsOf(plan), drawOptions, seatsOf(plan).length),
    ];
    redraw(
      optionSlot,
      options.length > 0 &&
        h(
          "section",
          { class: "options" },
          h("h2", {}, name ?? t("options")),
          text && h("small", { class: "solo-text" }, text),
          rows,
        ),
    );
  }

  function draw() {
    const { title } = gameOf(plan.game);
    const mode = modeOf(plan);
    const modes = modesOf(plan).map((value) => ({ value, label: t(value) }));
    setHeading(undefined, howToPlayButton(plan.game), personButton());
    redraw(
      root,
      h(
        "div",
        { class: "start" },
        h("div", { class: "masthead" }, perch(), h("h1", {}, "Tomarigi"), h("p", {}, t("tagline"))),
        resume,
        h(
          "div",
          { class: "shelf", role: "group", "aria-label": t("game") },
          games().map(({ id }) => box(id, id === plan.game, choose)),
        ),
        h(
          "div",
          { class: "setup" },
          segments("mode", t("mode"), modes, mode, (chosen) => {
            const wasSolo = Boolean(plan.solo);
            setMode(plan, chosen);
            choose(plan.game, wasSolo);
          }),
          seatList(seatsOf(plan), seatRange(plan), levels, draw),
          optionSlot,
          h(
            "button",
            { class: "button primary large", key: "start", onclick: start },
            t(mode === "friends" ? "invite" : "start", { game: say(title) }),
            glyph("next"),
          ),
        ),
        elsewhere(Boolean(phones)),
        h("p", { class: "credit" }, credit()),
      ),
    );
    drawOptions();
  }

  onLanguage(() => choose(plan.game), signal);
  choose(plan.game);
}

/**
 * Links to the other pages.
 * @param {boolean} isHost whether this browser may let phones in
 */
function elsewhere(isHost) {
  /** @type {[page: string, picture: Parameters<typeof glyph>[0], name: string, offered: boolean][]} */
  const pages = [
    ["score", "sum", t("scorer"), games().some(({ scorer }) => scorer)],
    ["cards", "search", t("finder"), games().some(({ finder }) => finder)],
    ["analyse", "bulb", t("analysis"), games().some(({ editor }) => editor)],
    ["history", "log", t("history"), true],
    ["progress", "chart", t("progress"), true],
    ["daily", "sun", t("daily"), true],
    ["league", "people", t("leagues"), true],
  ];
  return h(
    "nav",
    { class: "elsewhere" },
    pages.map(
      ([page, picture, name, offered]) =>
        offered && h("a", { class: "button", href: `#/${page}`, key: page }, glyph(picture), name),
    ),
    recordButton(),
    isHost &&
      h(
        "button",
        { class: "button", key: "on a phone", onclick: showLink },
        glyph("link"),
        t("onAPhone"),
      ),
  );
}

function credit() {
  const makers = games()
    .flatMap(({ title, credit }) => (credit ? { game: say(title), ...credit } : []))
    .map((maker, index) => t(index ? "nextMaker" : "firstMaker", maker));
  return makers.length ? t("credit", { makers: makers.join("") }) : "";
}

async function showLink() {
  const { shareBox } = await import("../friends/share.js");
  openSheet({ title: t("onAPhone") }, shareBox(""));
}

/** @returns {Option} */
function clock() {
  const lengths = CLOCKS.map((value) => ({ value, label: duration(value), hint: t("clockHint") }));
  const choices = [{ value: null, label: t("noClock") }, ...lengths];
  return { name: "clock", label: t("clock"), choices };
}

/**
 * @param {string} game
 * @param {boolean} chosen
 * @param {(game: string) => unknown} choose
 */
function box(game, chosen, choose) {
  const { title, blurb, seats } = gameOf(game);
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
