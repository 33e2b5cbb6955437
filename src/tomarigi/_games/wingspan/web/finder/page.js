// The card finder. The search is kept in the address: `#/cards/q=owl&habitat=wetland`.

import { byKey, h, redraw } from "../../../shared/dom.js";
import { onLanguage } from "../../../shared/i18n.js";
import { reasonFor } from "../../../shell/api.js";
import { loadCatalogue, loadGame } from "../../../shell/games.js";
import { notify } from "../../../shell/notice.js";
import { loadStyles } from "../../../shell/styles.js";
import { setHeading } from "../../../shell/topbar.js";
import { openCard } from "./detail.js";
import { cardFace } from "./faces.js";
import { choices, filterMenus, FILTERS } from "./filters.js";
import { searchBox, searcher } from "./search.js";
import { t } from "./words.js";

/** @import { Visit } from "../../../shell/router.js" */
/** @import { Catalogue } from "../types.js" */
/** @import { Found, Hit } from "./search.js" */

const AT_A_TIME = 36;

/** @param {Visit} visit */
export async function show({ root, path, signal }) {
  let terms = new URLSearchParams(path.join("/"));
  /** @type {Catalogue} */
  let catalogue;
  const count = h("p", { role: "status" });
  const clear = h("button", { class: "button quiet", key: "clear", onclick: () => restart({}) });
  const results = h("div", { class: "results" });
  const search = searcher((found) => drawResults(found, AT_A_TIME));

  /**
   * @param {string} name
   * @param {string} value
   */
  function set(name, value) {
    if (value) terms.set(name, value);
    else terms.delete(name);
    ask();
  }

  /** @param {Record<string, string>} given */
  function restart(given) {
    terms = new URLSearchParams(given);
    draw();
  }

  function ask() {
    history.replaceState(null, "", `#/cards/${terms}`);
    clear.hidden = !`${terms}`;
    search(terms);
  }

  /** @param {Hit} hit */
  function card(hit) {
    const onclick = () => openCard({ hit, catalogue, search: restart });
    return cardFace(hit, catalogue, { key: `card ${hit.id}`, onclick });
  }

  /**
   * @param {Found} found
   * @param {number} most
   */
  function drawResults(found, most) {
    const { cards, near } = found;
    const n = cards.length;
    const onclick = () => {
      drawResults(found, n);
      byKey(results, `card ${cards[most].id}`)?.focus();
    };
    count.textContent = near ? t("nearest") : t(n ? "count" : "nothing", { n });
    redraw(
      results,
      cards.slice(0, most).map(card),
      n > most && h("button", { class: "button more", key: "more", onclick }, t("showAll", { n })),
    );
  }

  function draw() {
    setHeading(t("title"));
    clear.textContent = t("clear");
    redraw(
      root,
      h(
        "div",
        { class: "wingspan finder" },
        h("h1", {}, t("title")),
        searchBox(t("search"), terms.get("q") ?? "", (text) => set("q", text)).box,
        filterMenus(catalogue, terms, set),
        h("div", { class: "found" }, count, clear),
        results,
      ),
    );
    ask();
  }

  async function load() {
    catalogue = /** @type {Catalogue} */ (/** @type {unknown} */ (await loadCatalogue("wingspan")));
    // An old or mistyped link must not filter by something that no menu shows.
    const known = choices(catalogue);
    for (const filter of FILTERS) {
      if (!known[filter].some(([value]) => value === terms.get(filter))) terms.delete(filter);
    }
    if (!signal.aborted) draw();
  }

  await Promise.all([loadGame("wingspan"), loadStyles(new URL("./style.css", import.meta.url))]);
  await load();
  if (!signal.aborted) onLanguage(() => load().catch((error) => notify(reasonFor(error))), signal);
}
