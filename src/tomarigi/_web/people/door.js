// Becoming a player where a club asks for its passphrase or an invitation.

import { h } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { Refusal, reasonFor, request } from "../shell/api.js";
import { t } from "./words.js";

/** @typedef {{ id: string, token: string }} Keyed */

/** It is not stored: the next person on this device brings their own. */
let invitation = "";

/** @param {string} code */
export function holdInvitation(code) {
  invitation = code;
}

/** The club's door was closed on someone, who may still sit down as a guest. */
export class NotAdmitted extends Refusal {}

/**
 * @param {{ name: string, device: string }} person
 * @returns {Promise<Keyed>}
 */
export async function admit(person) {
  /** @param {string} passphrase */
  const knock = (passphrase) => request("players", { body: { ...person, passphrase } });
  try {
    const admitted = await knock(invitation);
    invitation = "";
    return admitted;
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 403)) throw error;
    return askAtTheDoor(error.message, knock);
  }
}

/**
 * @param {string} why
 * @param {(passphrase: string) => Promise<Keyed>} knock
 * @returns {Promise<Keyed>}
 */
function askAtTheDoor(why, knock) {
  const field = h("input", {
    class: "field",
    key: "passphrase",
    maxlength: 500,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: t("passphrase"),
    "aria-label": t("passphrase"),
  });
  const look = { class: "button primary", key: "come in", type: "submit" };
  const button = h("button", look, t("comeIn"));
  const refusal = h("p", { class: "refusal", role: "alert" });
  return new Promise((resolve, reject) => {
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      button.disabled = true;
      try {
        resolve(await knock(field.value));
        sheet.close();
      } catch (error) {
        refusal.textContent = reasonFor(error);
      }
      button.disabled = false;
    }
    const sheet = openSheet(
      { title: t("theClub"), class: "company", onClose: () => reject(new NotAdmitted(403, why)) },
      h("p", {}, why),
      h("form", { onsubmit }, h("div", { class: "field-row" }, field, button), refusal),
      h("p", {}, t("doorHint")),
    );
  });
}
