// `#/league`: your leagues, and founding one. `#/league/ID` is one of them.

import { duration } from "../friends/clock.js";
import { playAs } from "../people/arrival.js";
import { me } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage, say } from "../shared/i18n.js";
import { segments } from "../shared/segments.js";
import { reasonFor, request } from "../shell/api.js";
import { gameOf, games, isOnShelf, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { NAME_LENGTH } from "../shell/seats.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { optionList } from "../start/options.js";
import { showLeague } from "./page.js";
import { t } from "./words.js";

/** @import { Option } from "../shared/types.js" */
/** @import { Visit } from "../shell/router.js" */

const DAY = 24 * 3600;
const CLOCKS = [60, 120, 300, DAY, 3 * DAY];
const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 20, 30, 50];
const USUAL = { seats: 2, rounds: 4 };

/** @param {Visit} visit */
export async function show({ root, path: [id], signal }) {
  await loadStyles(new URL("style.css", import.meta.url));
  if (id) return showLeague(root, encodeURIComponent(id), signal);
  const token = me()?.token;
  /** @type {{ id: string, name: string, game: string, laid: number, rounds: number }[]} */
  const own = token ? await request("leagues", { token }) : [];
  if (signal.aborted) return undefined;
  const founding = foundingForm();

  function draw() {
    const rows = own
      .filter(({ game }) => isOnShelf(game))
      .map(({ id, name, game, laid, rounds }) => {
        const stage = t(laid ? "roundOf" : "notBegun", { n: laid, rounds });
        const note = h("small", {}, `${say(gameOf(game).title)} · ${stage}`);
        return h("li", {}, h("a", { class: "roster-name", href: `#/league/${id}` }, name, note));
      });
    setHeading(t("leagues"));
    redraw(
      root,
      h(
        "div",
        { class: "league" },
        h(
          "section",
          { class: "panel" },
          h("h1", {}, t("leagues")),
          h("p", {}, t("what")),
          rows.length > 0 ? h("ol", { class: "roster" }, rows) : h("p", {}, t("none")),
        ),
        h("section", { class: "panel" }, h("h2", {}, t("found")), founding()),
      ),
    );
  }

  onLanguage(draw, signal);
  return draw();
}

/** @returns {() => HTMLElement} draws it, keeping what has been entered */
function foundingForm() {
  let game = games()[0].id;
  /** @type {Record<string, unknown>} */
  const season = {};
  /** @type {Record<string, Record<string, unknown>>} */
  const options = {};
  const field = { class: "field", maxlength: NAME_LENGTH, required: true, autocomplete: "off" };
  const name = h("input", { ...field, key: "league name" });
  const yours = h("input", { ...field, key: "name" });
  const choices = h("div");
  const refusal = h("p", { class: "refusal", role: "alert" });
  const button = h("button", { class: "button primary", key: "found", type: "submit" });

  async function drawChoices() {
    const wanted = game;
    const [module, catalogue] = await Promise.all([loadGame(game), loadCatalogue(game)]);
    if (wanted !== game) return;
    const titles = games().map(({ id, title }) => ({ value: id, label: say(title) }));
    redraw(
      choices,
      segments("game", t("game"), titles, game, (chosen) => {
        game = chosen;
        delete season.seats;
        refresh();
      }),
      optionList(seasonOptions(gameOf(game).seats[1]), season, refresh),
      optionList(module.options(catalogue), (options[game] ??= {}), refresh),
    );
  }
  const refresh = () => drawChoices().catch((error) => notify(reasonFor(error)));

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    try {
      const { token } = await playAs(yours.value.trim());
      const body = { ...USUAL, ...season, name: name.value, game, options: options[game] };
      location.hash = `#/league/${(await request("leagues", { token, body })).id}`;
    } catch (error) {
      refusal.textContent = reasonFor(error);
    }
    button.disabled = false;
  }

  /** @type {(input: HTMLInputElement, label: string) => HTMLElement} */
  function row(input, label) {
    input.placeholder = label;
    input.setAttribute("aria-label", label);
    return h("div", { class: "field-row" }, input);
  }

  return () => {
    button.textContent = t("foundNow");
    refresh();
    const rows = [row(name, t("name")), !me()?.name && row(yours, t("yourName"))];
    return h("form", { class: "founding", onsubmit }, rows, choices, refusal, button);
  };
}

/**
 * @param {number} most seats at a table
 * @returns {Option[]}
 */
function seasonOptions(most) {
  const seats = Array.from({ length: most - 1 }, (_, n) => n + 2);
  return [
    {
      name: "seats",
      label: t("seats"),
      choices: seats.map((n) => ({ value: n, label: `${n}`, usual: n === USUAL.seats })),
    },
    {
      name: "rounds",
      label: t("rounds"),
      choices: ROUNDS.map((n) => ({ value: n, label: `${n}`, usual: n === USUAL.rounds })),
    },
    {
      name: "clock",
      label: t("clock"),
      choices: [
        { value: null, label: t("noClock") },
        ...CLOCKS.map((value) => ({ value, label: duration(value) })),
      ],
    },
    { name: "same_deal", label: t("sameDeal"), hint: t("sameDealHint"), on: true },
  ];
}
