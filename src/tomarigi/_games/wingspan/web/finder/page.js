// The card finder. The search is kept in the address: `#/cards/q=owl&habitat=wetland`.
// So is an open card, as `card=barn_owl`, in a step of the history that Back undoes.

import { byKey, h, redraw } from "../../../shared/dom.js";
import { onLanguage } from "../../../shared/i18n.js";
import { reasonFor } from "../../../shell/api.js";
import { loadCatalogue, loadGame } from "../../../shell/games.js";
import { notify } from "../../../shell/notice.js";
import { loadStyles } from "../../../shell/styles.js";
import { setHeading } from "../../../shell/topbar.js";
import { lookUp, openCard } from "./detail.js";
import { cardFace, KINDS, shelfOf } from "./faces.js";
import { choices, filterMenus, FILTERS } from "./filters.js";
import { searchBox, searcher } from "./search.js";
import { STUDY_TERMS, termsOf, tierList } from "./tiers.js";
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
  const search = searcher((found) => drawResults(found, AT_A_TIME), failed);
  /** @type {{ close(): void } | null} the open card */
  let sheet = null;
  let linked = terms.get("card");
  terms.delete("card");

  const study = () => new URLSearchParams([...terms].filter(([key]) => STUDY_TERMS.includes(key)));

  /** @param {string} reason */
  function failed(reason) {
    notify(reason);
    // An old link may name a study that is no longer there.
    if (`${study()}` && !results.hasChildNodes()) chooseStudy({});
  }

  /** @param {Record<string, string>} chosen */
  function chooseStudy(chosen) {
    for (const key of STUDY_TERMS) terms.delete(key);
    terms = new URLSearchParams([...terms, ...Object.entries(chosen)]);
    ask();
  }

  /** @param {Hit} hit */
  function open(hit) {
    if (sheet) return;
    const address = `#/cards/${new URLSearchParams([...terms, ["card", hit.id]])}`;
    if (!history.state?.card) history.pushState({ card: true }, "", address);
    const opened = openCard({ hit, catalogue, study: study(), search: restart }, () => {
      if (sheet !== opened) return;
      sheet = null;
      if (!signal.aborted && history.state?.card) history.back();
    });
    sheet = opened;
  }

  function close() {
    const closing = sheet;
    sheet = null;
    closing?.close();
  }

  /** @param {string} id */
  async function openLinked(id) {
    const kind = KINDS.find((kind) => Object.hasOwn(shelfOf(kind, catalogue), id));
    const hit = kind && (await lookUp({ kind, id }, study()).catch(() => ({ kind, id })));
    if (hit && !signal.aborted) open(hit);
  }

  /** Going back from a card must not draw the page afresh, which would lose the reader's place. */
  function stay(/** @type {Event} */ event) {
    if (location.hash !== `#/cards/${terms}`) return;
    event.stopImmediatePropagation();
    close();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  function set(name, value) {
    if (value) terms.set(name, value);
    else terms.delete(name);
    if (terms.has("sort")) ask();
    else chooseStudy({});
  }

  /** @param {Record<string, string>} given */
  function restart(given) {
    terms = new URLSearchParams(given);
    close();
    history.replaceState(null, "");
    draw();
  }

  function ask() {
    if (!history.state?.card) history.replaceState(null, "", `#/cards/${terms}`);
    clear.hidden = !`${terms}`;
    search(terms);
  }

  /** @param {Hit} hit */
  function card(hit) {
    return cardFace(hit, catalogue, { key: `card ${hit.id}`, onclick: () => open(hit) });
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
    results.classList.toggle("tiers", Boolean(found.study));
    /** @param {Hit} hit */
    const openRanked = (hit) => {
      // Its link and its comparisons must be of the same games.
      if (found.study)
        terms = new URLSearchParams({ ...Object.fromEntries(terms), ...termsOf(found.study) });
      history.replaceState(null, "", `#/cards/${terms}`);
      open(hit);
    };
    redraw(
      results,
      found.study
        ? tierList(found, most, catalogue, openRanked, chooseStudy)
        : cards.slice(0, most).map(card),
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
    if (terms.get("sort") !== "worth") terms.delete("sort");
    if (signal.aborted) return;
    draw();
    if (linked) openLinked(linked);
    linked = null;
  }

  window.addEventListener("hashchange", stay, { capture: true, signal });
  await Promise.all([loadGame("wingspan"), loadStyles(new URL("./style.css", import.meta.url))]);
  await load();
  if (!signal.aborted) onLanguage(() => load().catch((error) => notify(reasonFor(error))), signal);
}
