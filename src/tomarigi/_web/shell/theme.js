// Light or dark: the device's choice until the reader makes one.

import { recall, remember } from "../shared/storage.js";

const root = document.documentElement;
root.dataset.theme = recall("theme", "");

export function isDark() {
  const { theme } = root.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function switchTheme() {
  root.dataset.theme = isDark() ? "light" : "dark";
  remember("theme", root.dataset.theme);
}
