// The optional notifications: by Web Push where it works, and else from an open tab.

import { canPush, closePushesOf, isPushing, startPushing, stopPushing } from "../app/push.js";
import { personWith } from "../people/device.js";
import { h, redraw } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { request } from "../shell/api.js";
import { notify } from "../shell/notice.js";
import { savedTable } from "../shell/saved.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */

function fromTheTab() {
  return recall("alerts", false) && window.Notification?.permission === "granted";
}

/** Why no notification can come here, if none can. */
function obstacle() {
  if (!isSecureContext) return t("alertsNeedHttps");
  if (!window.Notification) {
    const inSafari = "standalone" in navigator && !navigator.standalone;
    return t(inSafari ? "alertsNeedInstall" : "alertsNotHere");
  }
  return Notification.permission === "denied" ? t("alertsBlocked") : "";
}

export function alertSwitch() {
  const place = h("div", { class: "alerts" });
  let busy = false;

  function draw() {
    const why = obstacle();
    const checked = busy || isPushing() || fromTheTab();
    const pushes = isPushing() || (canPush() && !fromTheTab());
    const hint = h("small", {}, why || t(pushes ? "pushHint" : "alertsHint"));
    const text = h("span", {}, t(why ? "noAlerts" : "alerts"), hint);
    const look = { type: "checkbox", role: "switch", key: "alerts", checked, "aria-busy": busy };
    const onchange = () => (busy ? draw() : change(!checked));
    redraw(
      place,
      why
        ? h("div", { class: "option" }, text)
        : h("label", { class: "option" }, text, h("input", { ...look, onchange })),
    );
  }

  /** @param {boolean} wanted */
  async function change(wanted) {
    busy = wanted;
    remember("alerts", false);
    await (wanted ? switchOn() : stopPushing());
    busy = false;
    draw();
  }

  if (isPushing()) startPushing().catch(() => {}); // someone may have joined this device since
  draw();
  return place;
}

async function switchOn() {
  try {
    if ((await Notification.requestPermission()) !== "granted") return notify(t("alertsRefused"));
    if (canPush()) {
      await startPushing().catch(() => notify(t("pushFailed")));
      if (isPushing()) return notify(t("pushOn"));
    }
    // Some phones grant the permission and still refuse a page's notifications, so one is shown.
    new Notification(t("alertsOn"));
    return remember("alerts", true);
  } catch {
    return notify(t("alertsRefused"));
  }
}

/**
 * @param {string} id
 * @param {string} game its title
 */
export function alertTurn(id, game) {
  if (!fromTheTab() || document.hasFocus()) return;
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

/**
 * While a table is in front of its players, none of their devices is told of it.
 * @param {Table | null} before
 * @param {Table} table
 */
export function noteSeen(before, { id, seats, waiting, over, league }) {
  if (!document.hasFocus()) return;
  if (!before && isPushing()) closePushesOf(id).catch(() => {});
  if (!league && seats.filter(({ bot }) => !bot).length < 2) return;
  for (const [key, token] of Object.entries(savedTable(id)?.tokens ?? {})) {
    const seat = Number(key);
    const isNews = over ? !before?.over : waiting.includes(seat) && !before?.waiting.includes(seat);
    if (!isNews || !personWith(token)) continue;
    request(`tables/${id}/seen`, { method: "POST", token }).catch(() => {});
  }
}
