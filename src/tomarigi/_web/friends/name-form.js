// Type a name, and sit down or be called by it.

import { newcomersNote } from "../people/marks.js";
import { h } from "../shared/dom.js";
import { reasonFor } from "../shell/api.js";
import { NAME_LENGTH } from "../shell/seats.js";

/**
 * @param {{ label: string, action: string, value?: string, key?: string, quiet?: boolean }} look
 *   a `quiet` one seats nobody
 * @param {(name: string) => Promise<unknown>} use
 */
export function nameForm({ label, action, value = "", key, quiet = false }, use) {
  const note = h("small", { class: "newcomers" });
  const field = h("input", {
    class: "field",
    key: key ? `${key} name` : "name",
    value,
    maxlength: NAME_LENGTH,
    autocomplete: "off",
    enterkeyhint: "go",
    placeholder: label,
    "aria-label": label,
    oninput: () => (note.textContent = quiet ? "" : newcomersNote([field.value])),
  });
  const look = { class: ["button", !quiet && "primary"], key: key ?? "sit", type: "submit" };
  const button = h("button", look, action);
  const refusal = h("p", { class: "refusal", role: "alert" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    refusal.textContent = "";
    try {
      await use(field.value.trim());
    } catch (error) {
      refusal.textContent = reasonFor(error);
    }
    button.disabled = false;
  }

  return h("form", { onsubmit }, h("div", { class: "field-row" }, field, button), note, refusal);
}
