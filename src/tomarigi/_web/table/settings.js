// How you like your table: sounds, the pause before a turn ends, double taps and shortcuts.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { openSheet } from "../shared/sheet.js";
import { recall, remember } from "../shared/storage.js";
import { segments } from "../shared/segments.js";
import { DOUBLE_TAP_MS, doubleTapLength } from "../shared/taps.js";
import { shortcutList } from "./keys.js";
import { soundIsOn } from "./sounds.js";
import { t } from "./words.js";

const PAUSES = { noPause: 0, shortPause: 1500, longPause: 5000 };

/** In milliseconds. */
export function pauseLength() {
  return recall("pause", PAUSES.shortPause);
}

/** @param {string} key */
export function settingsButton(key) {
  return h(
    "button",
    { class: "button quiet settings-button", key, title: t("settings"), onclick: openSettings },
    glyph("sliders"),
    h("span", {}, t("settings")),
  );
}

export function openSettings() {
  const pauses = /** @type {const} */ (["noPause", "shortPause", "longPause"]).map((name) => ({
    value: PAUSES[name],
    label: t(name),
  }));
  const lengths = [DOUBLE_TAP_MS / 2, DOUBLE_TAP_MS, 2 * DOUBLE_TAP_MS].map((value) => ({
    value,
    label: t("seconds", { n: value / 1000 }),
  }));
  const switches = [true, false].map((value) => ({ value, label: t(value ? "on" : "off") }));
  openSheet(
    { title: t("settings"), class: "settings" },
    h("h3", {}, t("sound")),
    segments("sound", t("sound"), switches, soundIsOn(), (value) => remember("sound", value)),
    h("h3", {}, t("pause")),
    h("p", {}, t("pauseHint")),
    segments("pause", t("pause"), pauses, pauseLength(), (value) => remember("pause", value)),
    h("h3", {}, t("doubleTap")),
    h("p", {}, t("doubleTapHint")),
    segments("double tap", t("doubleTap"), lengths, doubleTapLength(), (value) =>
      remember("doubleTap", value),
    ),
    h("h3", {}, t("shortcuts")),
    segments("shortcuts", t("shortcuts"), switches, recall("shortcuts", true), (value) =>
      remember("shortcuts", value),
    ),
    shortcutList(),
  );
}
