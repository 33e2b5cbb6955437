// Pages by hash: `#/table/ID` shows the page named "table", with the path ["ID"].

import { h } from "../shared/dom.js";
import { closeSheets } from "../shared/sheet.js";
import { Refusal } from "./api.js";
import { failure } from "./failure.js";
import { notify } from "./notice.js";
import { setHeading } from "./topbar.js";
import { t } from "./words.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root the page's own element
 * @property {string[]} path what follows the page's name
 * @property {AbortSignal} signal aborts when the reader leaves
 */
/** @typedef {{ show(visit: Visit): void | Promise<void> }} Page */

/**
 * @param {HTMLElement} main
 * @param {() => Promise<unknown>} prepare what every page needs
 * @param {Record<string, () => Promise<Page | undefined>>} pages
 */
export function route(main, prepare, pages) {
  let leaving = new AbortController();

  async function visit() {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    const [name = "", ...path] = location.hash.replace(/^#\/?/, "").split("/");
    const root = h("div", { class: "page" });
    closeSheets();
    notify("");
    setHeading();
    main.replaceChildren(root);
    try {
      const [page] = await Promise.all([Object.hasOwn(pages, name) && pages[name](), prepare()]);
      if (!page) throw new Refusal(404, t("noSuchPage"));
      if (!signal.aborted) await page.show({ root, path, signal });
    } catch (error) {
      root.replaceChildren(failure(error));
    }
  }

  window.addEventListener("hashchange", visit);
  visit();
}
