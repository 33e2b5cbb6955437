// `#/progress/GAME`: how you play, where your points go, and your puzzles.

import { loadResults } from "../history/results.js";
import { me } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { onLanguage, say } from "../shared/i18n.js";
import { segments } from "../shared/segments.js";
import { reasonFor, request } from "../shell/api.js";
import { games, isOnShelf, loadCatalogue } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { categoriesPanel, leaksPanel, puzzlesPanel, timePanel } from "./panels.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Insights, Puzzles } from "./types.js" */

const ASK_EVERY_MS = 4000;
const UNKNOWN = { reviewed: 0, waiting: 0, accuracy: null, leaks: [], history: [] };

await loadStyles(new URL("style.css", import.meta.url));

/** @param {Visit} visit */
export async function show({ root, path: [wanted = ""], signal }) {
  const results = await loadResults();
  let game = isOnShelf(wanted) ? wanted : (results[0]?.game ?? games()[0].id);
  let asked = 0;
  let shown = "";
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {string} [chosen] */
  function refresh(chosen = game) {
    game = chosen;
    draw().catch((error) => notify(reasonFor(error)));
  }

  async function draw() {
    const [token, asking] = [me()?.token, ++asked];
    clearTimeout(timer);
    /** @type {[Insights, Puzzles, any]} */
    const [insights, puzzles, { parts, more_parts: more }] = await Promise.all([
      token ? request(`me/insights?game=${game}`, { token }) : UNKNOWN,
      token ? request(`me/puzzles?game=${game}`, { token }) : { due: 0, puzzles: [] },
      loadCatalogue(game),
    ]);
    if (signal.aborted || asking !== asked) return;
    const { reviewed, waiting, categories } = insights;
    if (waiting || (categories && !categories.theirs)) timer = setTimeout(refresh, ASK_EVERY_MS);
    const news = JSON.stringify([game, insights, puzzles, parts]);
    if (news === shown) return;
    shown = news;
    const ratings = results.flatMap((it) => (it.game === game && it.rating ? it.rating[1] : []));
    const titles = games().map(({ id, title }) => ({ value: id, label: say(title) }));
    history.replaceState(null, "", `#/progress/${game}`);
    setHeading(t("progress"));
    redraw(
      root,
      h(
        "div",
        { class: "history study" },
        h(
          "header",
          {},
          h("div", {}, h("h1", {}, t("progress")), h("p", {}, me()?.name)),
          segments("game", t("game"), titles, game, refresh),
        ),
        h("div", { class: "history-column" }, puzzlesPanel(game, puzzles), leaksPanel(insights)),
        reviewed + ratings.length > 0 &&
          h(
            "div",
            { class: "history-column" },
            timePanel(insights, ratings),
            categories && categoriesPanel(categories, { ...parts, ...more }),
          ),
      ),
    );
  }

  onLanguage(() => refresh(), signal);
  await draw();
}
