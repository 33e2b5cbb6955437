// A game that was played on a real table has no replay: its result opens as its score pad.

import { me } from "../people/device.js";
import { padPicture } from "../scorer/picture.js";
import { h } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { t } from "./words.js";

/** @import { Result } from "./results.js" */

/**
 * @param {Result} result
 * @param {string[]} names
 * @param {any} catalogue
 * @param {() => void} removed
 */
export function openPad({ id, game, ended, pad, totals, winners }, names, catalogue, removed) {
  const titles = { ...catalogue.parts, ...catalogue.more_parts };
  const rows = Object.keys(pad[0]).map((part) => ({
    name: titles[part],
    points: pad.map((parts) => parts[part]),
  }));
  async function onclick() {
    if (!confirm(t("removeSure"))) return;
    dialog.close();
    const gone = request(`me/sheets/${id.split(".")[1]}`, { method: "DELETE", token: me()?.token });
    await gone.then(removed, (error) => notify(reasonFor(error)));
  }
  const picture = padPicture(
    { game, title: catalogue.title, day: new Date(ended * 1000), names, rows, totals, winners },
    h("button", { class: "button quiet", key: "remove result", onclick }, t("remove")),
  );
  const dialog = openSheet({ title: t("real_table") }, picture);
}
