// `#/challenge/ID`: one solo deal, everyone's score on it, and the way to play it.

import { h, redraw } from "../shared/dom.js";
import { onLanguage, say } from "../shared/i18n.js";
import { reasonFor, request } from "../shell/api.js";
import { gameOf, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { joinKey, keepSeats, savedTables, updateSaved } from "../shell/saved.js";
import { rivalName } from "../shell/seats.js";
import { setHeading } from "../shell/topbar.js";
import { cover } from "../start/cover.js";
import { soloOffer } from "../start/options.js";
import { nameForm } from "./name-form.js";
import { shareBox } from "./share.js";
import { t } from "./words.js";

/** @import { Option } from "../shared/types.js" */
/** @import { Visit } from "../shell/router.js" */
/** @typedef {{ name: string, scores: number[] | null }} Attempt */

const POLL_MS = 15_000;

/** @param {Visit} visit */
export async function show({ root, path: [given = ""], signal }) {
  const id = encodeURIComponent(given);
  const list = h("ol", { class: "roster standings" });

  async function refresh() {
    const challenge = await request(`challenges/${id}`);
    redraw(list, standings(challenge));
    return challenge;
  }

  /** @param {string} name */
  async function accept(name) {
    const table = await request(`challenges/${id}/tables`, { body: { name, key: joinKey() } });
    keepSeats(table.id, { 0: table.token });
    updateSaved(table.id, { challenge: id });
    location.hash = `#/table/${table.id}`;
  }

  async function draw() {
    const { game, options } = await refresh();
    const [module, catalogue] = await Promise.all([loadGame(game), loadCatalogue(game)]);
    if (signal.aborted) return;
    const solo = soloOffer(module, catalogue, []);
    const own = savedTables().find(({ challenge }) => challenge === id);
    setHeading(t("challenge"));
    redraw(
      root,
      h(
        "div",
        { class: "gathering" },
        h(
          "section",
          { class: "panel" },
          cover(game),
          h("h1", {}, t("challengeIn", { game: say(gameOf(game).title) })),
          h("p", {}, t("challengeHint")),
          h("p", {}, [solo.name, ...chosen(solo.options, options)].filter(Boolean).join(" · ")),
          list,
          own
            ? h(
                "a",
                { class: ["button", !own.over && "primary"], href: `#/table/${own.id}` },
                t(own.over ? "seeGame" : "carryOn"),
              )
            : nameForm({ label: t("yourName"), action: t("accept"), own: true }, accept),
        ),
        own &&
          h(
            "section",
            { class: "panel" },
            h("h2", {}, t("passOn")),
            h("p", {}, t("passOnHint")),
            shareBox(`challenge/${id}`),
          ),
      ),
    );
  }

  await draw();
  if (signal.aborted) return;
  onLanguage(() => draw().catch((error) => notify(reasonFor(error))), signal);
  // A missed refresh leaves the last scores up, and the next one tries again.
  const timer = setInterval(() => document.hidden || refresh().catch(() => {}), POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * The names of the choices and switches that the deal was made with.
 * @param {Option[]} options
 * @param {Record<string, unknown>} values
 */
function chosen(options, values) {
  return options.flatMap((option) => {
    const value = values[option.name];
    if (!value || "control" in option) return [];
    if ("on" in option || "file" in option) return option.label;
    return option.choices.find((choice) => choice.value === value)?.label ?? [];
  });
}

/** @param {{ game: string, attempts: Attempt[] }} challenge */
function standings({ game, attempts }) {
  /** @param {Attempt} attempt */
  const total = ({ scores }) => scores?.[0] ?? Number.MIN_SAFE_INTEGER;
  return attempts
    .toSorted((a, b) => total(b) - total(a))
    .map(({ name, scores }) => {
      const place = scores && 1 + attempts.filter((other) => total(other) > scores[0]).length;
      const note = scores
        ? scores.length > 1 && t("rivalScored", { name: rivalName(game), n: scores[1] })
        : t("stillPlaying");
      return h(
        "li",
        { class: [!scores && "open"] },
        h("span", { class: "roster-mark" }, place),
        h("span", { class: "roster-name" }, name, h("small", {}, note)),
        h("b", {}, scores?.[0]),
      );
    });
}
