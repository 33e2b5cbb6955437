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
