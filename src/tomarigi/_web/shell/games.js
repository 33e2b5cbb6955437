// The games on the shelf, and the loading of each one's folder and catalogue.

import { language } from "../shared/i18n.js";
import { PATIENCE_MS, Refusal } from "./api.js";
import { loadStyles } from "./styles.js";
import { orReload } from "./upgrade.js";
import { t } from "./words.js";

/** @import { Phrase } from "../shared/i18n.js" */
/** @import { Catalogue, GameModule } from "../shared/types.js" */

/** @type {Record<string, { title: Phrase, blurb: Phrase, seats: [number, number] }>} */
export const GAMES = {
  wingspan: {
    title: { en: "Wingspan", ja: "ウイングスパン" },
    blurb: {
      en: "Draw birds to your forest, grassland and wetland.",
      ja: "森林・草原・湿地に鳥たちを呼び寄せましょう。",
    },
    seats: [2, 5],
  },
  hens: {
    title: { en: "Hens", ja: "ヘンズ" },
    blurb: {
      en: "Arrange twelve cards into a prize barnyard.",
      ja: "12枚のカードを並べて、自慢の鶏舎を作りましょう。",
    },
    seats: [2, 4],
  },
};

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

/**
 * @param {string} game
 * @returns {Promise<GameModule>}
 */
export function loadGame(game) {
  return once(game, async () => {
    /** @type {GameModule} */
    const module = await import(`../${game}/index.js`);
    await loadStyles(module.stylesheet);
    return module;
  });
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
