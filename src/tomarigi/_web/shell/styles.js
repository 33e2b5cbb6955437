// Style sheets that only one game or page needs.

import { h } from "../shared/dom.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {URL} url */
export function loadStyles({ href }) {
  const loaded =
    loading.get(href) ??
    new Promise((done) => {
      const onerror = () => reloadIfUpgraded().then(done);
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror }));
    });
  loading.set(href, loaded);
  return loaded;
}

/**
 * A module, once its style sheet has come too.
 * @template T
 * @param {Promise<T>} module
 * @param {URL} url
 */
export async function withStyles(module, url) {
  const [loaded] = await Promise.all([module, loadStyles(url)]);
  return loaded;
}
