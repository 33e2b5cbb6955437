// The ways into a review or a replay from other pages.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { notify } from "../shell/notice.js";
import { uploadButton } from "../shell/upload.js";
import { t } from "./words.js";

/** @param {string} id a finished table's */
export function reviewLink(id) {
  const props = { class: "button", key: "review", href: `#/review/${id}` };
  return h("a", props, glyph("bulb"), t("review"));
}

export function recordButton() {
  const [button, input] = uploadButton(
    { key: "open record", label: t("openRecord"), path: "files/replay" },
    ({ id }) => (location.hash = `#/replay/${id}`),
    notify,
  );
  button.prepend(glyph("log"));
  return [button, input];
}
