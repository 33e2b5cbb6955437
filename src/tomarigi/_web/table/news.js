// One short line for each rival: the fullest of the server's wordings that there is room for.

import { h } from "../shared/dom.js";
import { nameTag } from "../shared/name-tag.js";

/** @import { News } from "./log-types.js" */

/** @type {ResizeObserver | undefined} there is one summary on the page at a time */
let watcher;

/**
 * @param {News[]} news
 * @param {string[]} names
 */
export function summary(news, names) {
  const lines = news.map(({ seat, wordings }) => {
    const deed = h("span", { class: "news-deed" }, wordings[0]);
    const vars = { "--seat": `var(--seat-${seat})` };
    const who = seat !== null && [nameTag(names[seat]), " "];
    return { wordings, deed, element: h("span", { class: "news-line", vars }, who, deed) };
  });

  function fit() {
    const left = lines.map(({ wordings }) => wordings.slice(1));
    for (const { wordings, deed } of lines) deed.textContent = wordings[0];
    element.classList.remove("tight");
    for (;;) {
      const at = lines.findIndex((line, n) => left[n].length > 0 && overflows(line.element));
      if (at < 0) break;
      lines[at].deed.textContent = left[at].shift() ?? "";
    }
    // Only now do the names give way.
    element.classList.add("tight");
  }

  const element = h(
    "span",
    { class: "summary" },
    lines.map((line) => line.element),
  );
  watcher?.disconnect();
  watcher = new ResizeObserver(fit);
  watcher.observe(document.body);
  return element;
}

/** @param {HTMLElement} line */
function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }) {
  return scrollWidth > clientWidth || scrollHeight > clientHeight * 1.25;
}
