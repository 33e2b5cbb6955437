// The optional notification that it is your turn.

import { h } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { notify } from "../shell/notice.js";
import { t } from "./words.js";

function wanted() {
  return recall("alerts", false) && window.Notification?.permission === "granted";
}

export function alertSwitch() {
  const toggle = h("input", { type: "checkbox", role: "switch", key: "alerts", checked: wanted() });
  toggle.addEventListener("change", async () => {
    if (toggle.checked && !(await tryOne())) {
      toggle.checked = false;
      notify(t("alertsRefused"));
    }
    remember("alerts", toggle.checked);
  });
  return h(
    "label",
    { class: "option" },
    h("span", {}, t("alerts"), h("small", {}, t("alertsHint"))),
    toggle,
  );
}

/** Some phones grant the permission and still refuse a page's notifications, so one is shown. */
async function tryOne() {
  try {
    if ((await Notification.requestPermission()) !== "granted") return false;
    new Notification(t("alertsOn"));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @param {string} game its title
 */
export function alertTurn(id, game) {
  if (!wanted() || document.hasFocus()) return;
  const notification = new Notification(t("yourTurnIn", { game }), {
    tag: id,
    icon: new URL("../icon.svg", import.meta.url).href,
  });
  notification.onclick = () => {
    window.focus();
    location.hash = `#/table/${id}`;
  };
  window.addEventListener("focus", () => notification.close(), { once: true });
}
