// The games on the shelf, as the server lists them, and the loading of each one's files.

import { language } from "../shared/i18n.js";
import { PATIENCE_MS, Refusal } from "./api.js";
import { orReload } from "./upgrade.js";
import { t } from "./words.js";

/** @import { Phrase } from "../shared/i18n.js" */
/** @import { Catalogue, GameEntry, TableModule } from "../shared/types.js" */

/** @typedef {{ id: string, title: Phrase, seats: [number, number] }} Listed */
/** @typedef {Listed & GameEntry} Game */

/** @type {Game[]} */
let shelf = [];

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function once(name, load) {
  const loading = loaded.get(name) ?? orReload(load());
  loaded.set(name, loading);
  loading.catch(() => loaded.delete(name));
  return loading;
}

/** No page is shown before this is done. The server has had the browser fetch the entries. */
export function loadShelf() {
  return once("", async () => {
    /** @type {Listed[]} */
    const listed = JSON.parse(document.getElementById("games")?.textContent ?? "[]");
    const entries = await Promise.all(listed.map(({ id }) => import(`../${id}/web/index.js`)));
    shelf = listed.map((game, index) => ({ ...entries[index].game, ...game }));
  });
}

export function games() {
  return shelf;
}

/** @param {string} id */
export function isOnShelf(id) {
  return shelf.some((game) => game.id === id);
}

/**
 * A server may have a game that is played only through its API.
 * @param {string} id
 */
export function gameOf(id) {
  const game = shelf.find((each) => each.id === id);
  if (!game) throw new Refusal(404, t("notInBrowser"));
  return game;
}

/**
 * @param {string} game
 * @returns {Promise<TableModule>}
 */
export function loadGame(game) {
  return once(game, gameOf(game).table);
}

/**
 * @param {string} game
 * @returns {Promise<Catalogue>}
 */
export function loadCatalogue(game) {
  // The server puts the API's catalogues among the client's files, to be cached with them.
  const url = new URL(`../${game}/catalogue.${language()}.json`, import.meta.url);
  return once(url.href, async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
      () => null,
    );
    const catalogue = response?.ok && (await response.json().catch(() => null));
    if (!catalogue) throw new Refusal(0, t("unreachable"));
    return catalogue;
  });
}
