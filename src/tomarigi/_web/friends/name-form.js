// Type a name and sit down.

import { h } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { reasonFor } from "../shell/api.js";
import { NAME_LENGTH } from "../shell/seats.js";

/**
 * @param {{ label: string, action: string, own: boolean }} look one's `own` name is remembered
 * @param {(name: string) => Promise<unknown>} sit
 */
export function nameForm({ label, action, own }, sit) {
  const field = h("input", {
    class: "field",
    key: "name",
    value: own ? recall("name", "") : "",
    maxlength: NAME_LENGTH,
    autocomplete: "off",
    enterkeyhint: "go",
    placeholder: label,
    "aria-label": label,
  });
  const button = h("button", { class: "button primary", key: "sit", type: "submit" }, action);
  const refusal = h("p", { class: "refusal", role: "alert" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    refusal.textContent = "";
    try {
      if (own) remember("name", field.value.trim());
      await sit(field.value.trim());
    } catch (error) {
      refusal.textContent = reasonFor(error);
    }
    button.disabled = false;
  }

  return h("form", { onsubmit }, h("div", { class: "field-row" }, field, button), refusal);
}
