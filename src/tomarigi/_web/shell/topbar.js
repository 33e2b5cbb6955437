// The slim bar above every page: home, a slot for the page, language and theme.

import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language, onLanguage, setLanguage } from "../shared/i18n.js";
import { isDark, onTheme, switchTheme } from "./theme.js";
import { t } from "./words.js";

/** @import { Child } from "../shared/dom.js" */

const home = h("div");
const slot = h("div", { class: "top-slot" });
const switches = h("div", { class: "top-switches" });

export function topBar() {
  onLanguage(draw);
  onTheme(draw);
  draw();
  return h("header", { class: "top-bar" }, home, slot, switches);
}

/** @param {string} [title] for the browser's tab */
export function setTitle(title) {
  document.title = title ? `${title} · Tomarigi` : "Tomarigi";
}

/**
 * @param {string} [title]
 * @param {Child[]} content for the page's slot in the bar
 */
export function setHeading(title, ...content) {
  setTitle(title);
  redraw(slot, ...content);
}

function draw() {
  const other = language() === "en" ? "ja" : "en";
  redraw(
    home,
    h(
      "a",
      { class: "button quiet top-home", href: "#/", key: "home", title: t("home") },
      h("img", {
        src: new URL("../icon.svg", import.meta.url).href,
        alt: "",
        width: 28,
        height: 28,
      }),
      h("span", {}, "Tomarigi"),
    ),
  );
  redraw(
    switches,
    h(
      "button",
      { class: "button quiet", key: "language", lang: other, onclick: () => setLanguage(other) },
      other === "ja" ? "日本語" : "English",
    ),
    h(
      "button",
      {
        class: "button quiet",
        key: "theme",
        "aria-label": t(isDark() ? "lightTheme" : "darkTheme"),
        onclick: switchTheme,
      },
      glyph(isDark() ? "sun" : "moon"),
    ),
  );
}
