// An option that is set by a file: get one to edit, and give it back.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { address } from "../shell/api.js";
import { uploadButton } from "../shell/upload.js";
import { t } from "./words.js";

/**
 * @param {Extract<import("../shared/types.js").Option, { file: unknown }>} option
 * @param {unknown} value
 * @param {(value: unknown) => void} set
 */
export function fileControl({ name, file: summary, beside }, value, set) {
  const path = `files/${name}`;
  // It stays in sight, since it names a line to go and correct.
  const fault = h("p", { role: "alert" });
  const upload = uploadButton(
    { key: name, label: t("useFile"), path },
    (reply) => set(reply[name]),
    (reason) => (fault.textContent = reason),
  );
  const template = {
    class: "button",
    key: `${name} template`,
    href: address(path),
    download: true,
  };
  const first =
    value === undefined
      ? h("a", template, t("getFile"))
      : h(
          "button",
          { class: "button primary", key: `${name} remove`, onclick: () => set(undefined) },
          summary(value),
          h("span", { class: "visually-hidden" }, t("dropFile")),
          glyph("close"),
        );
  return h("div", { class: "file-option" }, beside?.(set), first, upload, fault);
}
