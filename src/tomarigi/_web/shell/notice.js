// Remarks that float above the page: a passing one, and a standing one while the server is away.

import { h } from "../shared/dom.js";
import { float } from "../shared/float.js";
import { t } from "./words.js";

const passing = h("p", { class: "notice", role: "alert" });
const standing = h("p", { class: "notice standing", role: "status" });
let timer = 0;
let explained = false;

export function notices() {
  return h("div", { class: "notices" }, standing, passing);
}

/** @param {string} text empty to take it away */
export function notify(text) {
  clearTimeout(timer);
  show(passing, text);
  if (text) timer = setTimeout(notify, 4000 + 40 * text.length, "");
}

/** Once is enough, and some people double-click everything. */
export function explainDoubleTap() {
  if (!explained) notify(t("countsOnce"));
  explained = true;
}

/** @param {string} text empty to take it away */
export function setStandingNotice(text) {
  if (standing.textContent !== text) show(standing, text);
}

/**
 * @param {HTMLElement} line
 * @param {string} text
 */
function show(line, text) {
  if (text && line.parentElement) float(line.parentElement);
  line.textContent = text;
}
