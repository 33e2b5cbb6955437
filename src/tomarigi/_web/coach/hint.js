// A hint: the best few plans, each with its win chance and reasons, marked on the table.

import { me } from "../people/device.js";
import { byKey, h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { onLanguage } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { chance, planOf, signed } from "./lines.js";
import { marker } from "./marks.js";
import { coachPanel } from "./panel.js";
import { t } from "./words.js";

/** @import { Option, Table } from "../shared/types.js" */
/** @import { Hint, Line } from "./types.js" */

/** @typedef {{ signal: AbortSignal, onWait: (sentence: string) => void }} Queueing */

const PATIENCE_MS = 90_000;

/** @type {{ decision: string | null, closing: AbortController } | null} the hint at the table */
let open = null;

/** @returns {Option} for a table with several people */
export function hintsOption() {
  return { name: "hints", label: t("hints"), hint: t("hintsHint"), on: true };
}

/**
 * Every seat has it whenever hints are on, so nobody can have them unknown to the others.
 * It is drawn for each new state of the table, and puts away a hint on an earlier decision.
 * @param {Table} table
 * @param {string | undefined} token
 */
export function hintButton(table, token) {
  if (open && open.decision !== table.decision) open.closing.abort();
  if (!table.hints || table.over) return null;
  const onclick = () => (open ? open.closing.abort() : hintAtTable(table, token));
  const title = table.seats.length > 1 ? t("unrates") : null;
  return h(
    "button",
    { class: "button coach-ask", key: "hint", title, disabled: !table.moves.length, onclick },
    glyph("bulb"),
    h("span", {}, t("hint")),
  );
}

export function hintsNotice() {
  return h("p", {}, t("hintsOn"));
}

/**
 * @param {Table} table
 * @param {string | undefined} token
 */
function hintAtTable(table, token) {
  adviseOn(table, (queueing) =>
    request(`tables/${table.id}/hint`, { token, patience: PATIENCE_MS, ...queueing }),
  );
}

/**
 * Open the coach's panel beside the board that is on screen.
 * @param {Table} table
 * @param {(queueing: Queueing) => Promise<Hint>} ask
 * @param {() => void} [dismissed] by the reader
 * @returns {() => void} closes it
 */
export function adviseOn(table, ask, dismissed) {
  const closing = new AbortController();
  const stage = document.querySelector(".stage");
  if (stage?.parentElement) fillPanel(stage, stage.parentElement, table, closing, ask, dismissed);
  return () => closing.abort();
}

/**
 * @param {Element} stage
 * @param {Element} page
 * @param {Table} table
 * @param {AbortController} closing
 * @param {(queueing: Queueing) => Promise<Hint>} ask
 * @param {() => void} [dismissed]
 */
async function fillPanel(stage, page, table, closing, ask, dismissed) {
  const { signal } = closing;
  const close = () => closing.abort();
  const dismiss = () => (close(), dismissed?.());
  const exit = { class: "button quiet coach-exit", key: "close hint", "aria-label": t("close") };
  const panel = coachPanel(t("hint"), h("button", { ...exit, onclick: dismiss }, glyph("close")));
  open = { decision: table.decision, closing };
  // The stage is cleared when the device is handed over.
  const clearing = new MutationObserver(() => panel.element.isConnected || close());
  clearing.observe(stage, { childList: true });
  signal.addEventListener("abort", () => {
    open = null;
    clearing.disconnect();
    if (panel.element.contains(document.activeElement)) byKey(page, "hint")?.focus();
    panel.element.remove();
  });
  onLanguage(close, signal);
  window.addEventListener("hashchange", close, { signal });
  panel.element.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  panel.say(waiting());
  stage.append(panel.element);
  try {
    const hint = await ask({ signal, onWait: (sentence) => panel.say(waiting(sentence)) });
    const show = await marker(page, table, signal);
    if (hint.decision && hint.decision !== table.decision) close();
    if (signal.aborted) return;
    const tabs = plansOf(hint).map((line, index) => ({
      name: index ? t("choice", { n: index + 1 }) : t("best"),
      figure: hint.alone
        ? index > 0 && t("pointsBehind", { n: signed(line.points) })
        : t("toWin", { chance: chance(line.win_chance) }),
      kind: /** @type {const} */ ("advised"),
      line,
    }));
    panel.offer(tabs, ({ line: { plan } }) =>
      show(plan.map(({ move }, n) => ({ move, kind: "advised", label: `${n + 1}`, later: n > 0 }))),
    );
  } catch (error) {
    panel.say(h("p", { role: "alert" }, reasonFor(error)));
  }
}

/**
 * For a position, which has no board on screen.
 * @param {string} path
 * @param {{ body: unknown }} parts
 */
export async function openHint(path, parts) {
  const closing = new AbortController();
  const look = { title: t("hint"), class: "coach-hint", onClose: () => closing.abort() };
  const sheet = openSheet(look, waiting());
  const queueing = {
    token: me()?.token,
    patience: PATIENCE_MS,
    signal: closing.signal,
    onWait: (/** @type {string} */ sentence) => sheet.update(waiting(sentence)),
  };
  try {
    sheet.update(advice(await request(path, { ...parts, ...queueing })));
  } catch (error) {
    sheet.update(h("p", { role: "alert" }, reasonFor(error)));
  }
}

export function waiting(sentence = t("thinking")) {
  return h("p", { class: "coach-waiting", role: "status" }, sentence, h("progress"));
}

/** @param {Hint} hint */
function plansOf({ moves }) {
  return /** @type {(Line & { points: number })[]} */ (moves.filter((move) => move.plan));
}

/** @param {Hint} hint */
function advice(hint) {
  const choices = plansOf(hint).map((line, index) => {
    const figure = hint.alone
      ? index > 0 && [h("b", {}, signed(line.points)), h("small", {}, t("behind"))]
      : [h("b", {}, chance(line.win_chance)), h("small", {}, t("winChance"))];
    const best = index === 0 && h("span", { class: "coach-best" }, t("best"));
    return h("li", {}, h("div", { class: "coach-figure" }, best, figure), planOf(line));
  });
  const guesses = (hint.made_up ?? []).map((sentence) => h("li", {}, sentence));
  return [
    guesses.length > 0 &&
      h("section", { class: "coach-made-up" }, h("h3", {}, t("madeUp")), h("ul", {}, guesses)),
    h("ol", { class: "coach-choices" }, choices),
    h("p", { class: "coach-aside" }, t("onlyYourView")),
  ];
}
