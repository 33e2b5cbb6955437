// The settings and tips seen that go with a person from device to device.
//
// Pages read and write them in the browser's storage as they do anything else. What this browser
// and the server last agreed on tells which side has changed a value since.

import { language, setLanguage } from "../shared/i18n.js";
import { forget, onRemember, recall, remember, rememberedNames } from "../shared/storage.js";
import { request } from "../shell/api.js";
import { applyTheme } from "../shell/theme.js";
import { me } from "./device.js";

/** @typedef {Record<string, any>} Settings */

const CARRIED = /^(language|theme|pause|doubleTap|shortcuts|sound|putAway|\w+\.(tips|order))$/;
// The next person on a device starts with its other settings, but not with these.
const PERSONAL = /^(putAway|\w+\.tips)$/;
const DELAY_MS = 2000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let timer = 0;

onRemember((name) => {
  if (!CARRIED.test(name)) return;
  clearTimeout(timer);
  timer = setTimeout(sendLikings, DELAY_MS);
});

/**
 * One exchange at a time, or an old reply could undo a new choice.
 * @template T
 * @param {() => Promise<T>} exchange
 */
export function inOrder(exchange) {
  const done = queue.then(exchange);
  queue = done.catch(() => {});
  return done;
}

/** What cannot be sent now still differs from what was agreed, and so goes next time. */
export function sendLikings() {
  return inOrder(async () => {
    /** @type {Settings} */
    const agreed = recall("agreed", {});
    const changed = Object.entries(own()).filter(([name, value]) => !same(value, agreed[name]));
    const [token, body] = [me()?.token, Object.fromEntries(changed)];
    if (!token || changed.length === 0) return;
    await request("me/settings", { method: "PATCH", token, body });
    if (token === me()?.token) remember("agreed", { ...agreed, ...body });
  }).catch(() => {});
}

/** @param {Settings} theirs as the server has them */
export function takeLikings(theirs) {
  /** @type {Settings} */
  const agreed = recall("agreed", {});
  const here = own();
  for (const [name, value] of Object.entries(theirs)) {
    if (!CARRIED.test(name) || same(value, here[name])) continue;
    if (!(name in here) || same(here[name], agreed[name])) remember(name, value);
    else if (!same(value, agreed[name])) remember(name, withTipsOf(here[name], value));
  }
  remember("agreed", theirs);
  const chosen = /** @type {string} */ (recall("language", ""));
  if (chosen !== language() && (chosen === "en" || chosen === "ja")) setLanguage(chosen);
  applyTheme();
  sendLikings();
}

/** Before the device goes to someone else, whose own settings then come first. */
export function setLikingsAside() {
  for (const name of Object.keys(own())) if (PERSONAL.test(name)) forget(name);
  yieldLikings();
}

export function yieldLikings() {
  remember("agreed", own());
}

/** @param {string} name of someone who has seen tips here as a guest */
export function claimTips(name) {
  for (const guests of rememberedNames().filter((key) => key.endsWith(`.tips.${name}`))) {
    const key = guests.slice(0, -name.length - 1);
    remember(key, withTipsOf(recall(guests, {}), recall(key, {})));
    forget(guests);
  }
}

/** @returns {Settings} */
function own() {
  const names = rememberedNames().filter((name) => CARRIED.test(name));
  return Object.fromEntries(names.map((name) => [name, recall(name, null)]));
}

/**
 * A tip that was seen on either side has been seen.
 * @param {any} value
 * @param {any} other
 */
function withTipsOf(value, other) {
  return value?.seen && Array.isArray(other?.seen)
    ? { ...value, seen: [...new Set([...value.seen, ...other.seen])] }
    : value;
}

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
