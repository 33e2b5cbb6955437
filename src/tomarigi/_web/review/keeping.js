// Keeping a game and handing it on.

import { shareBox } from "../friends/share.js";
import { h } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { address } from "../shell/api.js";
import { t } from "./words.js";

/**
 * @param {string} id
 * @param {() => string} page what the link opens
 */
export function shareButton(id, page) {
  const download = { class: "button", key: "download", href: address(`replays/${id}/record`) };
  const onclick = () =>
    openSheet(
      { title: t("share"), class: "coach-sheet" },
      h("p", {}, t("shareNote")),
      shareBox(page()),
      h("a", { ...download, download: "" }, t("download")),
    );
  return h("button", { class: "button", key: "share", onclick }, t("share"));
}
