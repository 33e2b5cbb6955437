// Light or dark: the device's choice until the reader makes one.

import { recall, remember } from "../shared/storage.js";

const root = document.documentElement;
/** @type {(() => void)[]} */
const listeners = [];
applyTheme();

export function applyTheme() {
  const chosen = recall("theme", "");
  if (root.dataset.theme === chosen) return;
  root.dataset.theme = chosen;
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onTheme(listener) {
  listeners.push(listener);
}

export function isDark() {
  const { theme } = root.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function switchTheme() {
  remember("theme", isDark() ? "light" : "dark");
  applyTheme();
}
