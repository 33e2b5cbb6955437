// Small signs of who is at this device, for other pages to show.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { listOf } from "../shared/i18n.js";
import { me, personCalled } from "./device.js";
import { t } from "./words.js";

export function personButton() {
  return h(
    "a",
    { class: "button quiet person-button", href: "#/me", key: "me", title: t("yourPage") },
    glyph("person"),
    h("span", {}, me()?.name || t("you")),
  );
}

/**
 * So that nobody splits their results by spelling their name another way.
 * @param {string[]} typed
 */
export function newcomersNote(typed) {
  const names = typed.map((name) => name.trim()).filter((name) => name && !personCalled(name));
  return me()?.name && names.length
    ? t("newcomers", { names: listOf(names), n: names.length })
    : "";
}
