// Changes to a table that are not moves: a new name, a reissued seat, deleting it.

import { personWith, rename } from "../people/device.js";
import { h } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { request } from "../shell/api.js";
import { nameForm } from "./name-form.js";
import { folded, shareBox } from "./share.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Sitting } from "../table/sitting.js" */

/**
 * For whoever is looking. A player goes by the new name from then on.
 * @param {Sitting} sitting
 * @param {Table} table
 */
export function renameForm({ id, token }, { over }) {
  if (!token || over) return null;
  /** @param {string} name */
  async function change(name) {
    await request(`tables/${id}/name`, { method: "PUT", token, body: { name } });
    const person = personWith(token);
    if (person && name) await rename(person, name);
  }
  const look = { label: t("yourName"), action: t("renameNow"), key: "rename", quiet: true };
  return folded("change name", t("changeName"), () => [
    nameForm({ ...look, value: personWith(token)?.name }, change),
  ]);
}

/**
 * @param {Sitting} sitting
 * @param {Table} table
 * @param {number} seat
 */
export function reissueButton(sitting, { seats, over }, seat) {
  const { name, bot } = seats[seat];
  if (bot || over || !sitting.hostToken || sitting.seats.includes(seat)) return null;
  async function onclick() {
    if (!confirm(t("reissueSure", { name }))) return;
    const reply = await sitting.asHost(`seats/${seat}/token`, { method: "POST" });
    if (!reply) return;
    openSheet(
      { title: t("newLinkFor", { name }), class: "company" },
      h("p", {}, t("newLinkHint", { name })),
      shareBox(`seat/${sitting.id}/${reply.token}`),
    );
  }
  return h("button", { class: "button", key: `reissue ${seat}`, onclick }, t("reissue"));
}

/** @param {Sitting} sitting */
export function deleteButton(sitting) {
  async function onclick() {
    if (!confirm(t("deleteSure"))) return;
    if (await sitting.asHost("", { method: "DELETE" })) location.hash = "#/";
  }
  return h("button", { class: "button danger", key: "delete table", onclick }, t("deleteTable"));
}
