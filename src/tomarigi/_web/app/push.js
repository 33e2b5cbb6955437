// This browser's subscription to Web Push, for everyone who plays on it.

import { people } from "../people/device.js";
import { onLanguage } from "../shared/i18n.js";
import { recall, remember } from "../shared/storage.js";
import { request } from "../shell/api.js";

const PATIENCE_MS = 20_000;

export function isPushing() {
  return recall("push", false) && window.Notification?.permission === "granted";
}

export function canPush() {
  return "serviceWorker" in navigator && "PushManager" in window && people().length > 0;
}

/** A browser may change its subscription, and a restored server its key, so each visit renews it. */
export function keepPushing() {
  const renew = () => isPushing() && startPushing().catch(() => {});
  renew();
  onLanguage(renew);
  navigator.serviceWorker?.addEventListener("message", ({ data }) => (location.hash = data.hash));
}

/** Rejects if the browser has no push service, or cannot reach it. */
export async function startPushing() {
  /** @type {Promise<never>} */
  const tooLong = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("timeout")));
  const body = (await Promise.race([subscribe(), tooLong])).toJSON();
  const asked = people().map(({ token }) => request("me/push", { method: "PUT", token, body }));
  await Promise.allSettled(asked);
  await asked[0];
  remember("push", true);
}

async function subscribe() {
  await navigator.serviceWorker.register("worker.js");
  const [{ pushManager }, { key }] = await Promise.all([
    navigator.serviceWorker.ready,
    request("push"),
  ]);
  const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old && `${oldKey}` === `${applicationServerKey}`) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Either half is enough: a push service says when a subscription has ended. */
export async function stopPushing() {
  if (!recall("push", false)) return;
  remember("push", false);
  await Promise.allSettled([
    ...people().map(({ token }) => request("me/push", { method: "DELETE", token })),
    registration().then(async (it) => (await it?.pushManager.getSubscription())?.unsubscribe()),
  ]);
}

/** @param {string} id of a table that is being looked at */
export async function closePushesOf(id) {
  const shown = (await (await registration())?.getNotifications()) ?? [];
  for (const one of shown) if (id.startsWith(one.data)) one.close();
}

async function registration() {
  return navigator.serviceWorker?.getRegistration();
}
