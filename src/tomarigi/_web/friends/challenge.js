// `#/challenge/ID`: one solo deal, everyone's score on it, and the way to play it.

import { adopted, playAs } from "../people/arrival.js";
import { me } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage, say } from "../shared/i18n.js";
import { reasonFor, request } from "../shell/api.js";
import { gameOf, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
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
    const challenge = await request(`challenges/${id}`, { token: me()?.token });
    redraw(list, standings(challenge));
    return challenge;
  }

  /** @param {string} name */
  async function accept(name) {
    const { token } = await playAs(name);
    const table = await request(`challenges/${id}/tables`, { token, body: { name } });
    location.hash = `#/table/${table.id}`;
  }

  async function draw() {
    const { game, options, hints, attempts, yours, table } = await refresh();
    const [module, catalogue] = await Promise.all([loadGame(game), loadCatalogue(game)]);
    if (signal.aborted) return;
    const solo = soloOffer(module, catalogue, []);
    const own = table && { id: table, over: attempts[yours].scores !== null };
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
          h("p", {}, t("challengeHint"), t(hints ? "hintsForAll" : "hintsForNone")),
          h("p", {}, [solo.name, ...chosen(solo.options, options)].filter(Boolean).join(" · ")),
          list,
          own
            ? h(
                "a",
                { class: ["button", !own.over && "primary"], href: `#/table/${own.id}` },
                t(own.over ? "seeGame" : "carryOn"),
              )
            : nameForm({ label: t("yourName"), action: t("accept"), value: me()?.name }, accept),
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

  await adopted();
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
    if (!value) return [];
    if ("control" in option) return option.summary?.(value) ?? [];
    if ("on" in option || "file" in option) return option.label;
    return option.choices.find((choice) => choice.value === value)?.label ?? [];
  });
}

/** @param {{ game: string, attempts: Attempt[], yours: number | null }} challenge */
function standings({ game, attempts, yours }) {
  /** @param {Attempt} attempt */
  const total = ({ scores }) => scores?.[0] ?? Number.MIN_SAFE_INTEGER;
  return attempts
    .toSorted((a, b) => total(b) - total(a))
    .map((attempt) => {
      const { name, scores } = attempt;
      const own = attempt === attempts[yours ?? -1];
      const place = scores && 1 + attempts.filter((other) => total(other) > scores[0]).length;
      const note = scores
        ? scores.length > 1 && t("rivalScored", { name: rivalName(game), n: scores[1] })
        : t("stillPlaying");
      return h(
        "li",
        { class: [!scores && "open", own && "own"] },
        h("span", { class: "roster-mark" }, place),
        h(
          "span",
          { class: "roster-name" },
          name,
          h("small", {}, [own && t("you"), note].filter(Boolean).join(" · ")),
        ),
        h("b", {}, scores?.[0]),
      );
    });
}
