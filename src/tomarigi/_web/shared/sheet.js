// A modal sheet: centred on a wide screen, rising from the bottom on a phone.

import { byKey, h, redraw } from "./dom.js";
import { glyph } from "./glyphs.js";
import { say } from "./i18n.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ close(): void, update(...content: Child[]): void }} Sheet */

const CLOSE = { en: "Close", ja: "閉じる" };

/**
 * Escape, the close button and a tap outside all close it, and focus goes back to its opener.
 * @param {{ title: string, wide?: boolean, class?: string, onClose?: () => void }} look
 * @param {Child[]} content
 * @returns {Sheet}
 */
export function openSheet({ title, wide = false, class: extra, onClose }, ...content) {
  const opener = document.activeElement?.getAttribute("data-key");
  /** @type {() => void} */
  const close = () => dialog.close();
  const body = h("div", { class: "sheet-body", tabindex: 0 }, ...content);
  const dialog = h(
    "dialog",
    { class: ["sheet", wide && "wide", extra], "aria-label": title },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", {}, title),
      h(
        "button",
        { class: "button quiet", "aria-label": say(CLOSE), onclick: close },
        glyph("close"),
      ),
    ),
    body,
  );
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    // The opener may have been redrawn meanwhile, and then the browser cannot find it.
    if (opener && document.activeElement === document.body) byKey(document, opener)?.focus();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return { close, update: (...children) => redraw(body, ...children) };
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
