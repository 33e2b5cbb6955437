// `#/analyse/STUDY`: a position on the real board, with the coach beside it and moves to try.

import { adviseOn, waiting } from "../coach/hint.js";
import { t as coach } from "../coach/words.js";
import { shareBox } from "../friends/share.js";
import { offerToPlayOn } from "../replay/play-on.js";
import { stage } from "../replay/stage.js";
import { t as replay } from "../replay/words.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { onLanguage } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, Refusal, request } from "../shell/api.js";
import { gameOf, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { t as shell } from "../shell/words.js";
import { dealOpening, showDoor } from "./door.js";
import { openEditor } from "./editor.js";
import { verdictOn } from "./keep.js";
import { pageOf, studyIn } from "./link.js";
import { t } from "./words.js";

/** @import { Moment } from "../replay/stage.js" */
/** @import { Props } from "../shared/dom.js" */
/** @import { Bar } from "../shared/types.js" */
/** @import { Visit } from "../shell/router.js" */

/** @typedef {Moment & { line: string[], made_up: string[] }} Shown */

const PATIENCE_MS = 90_000;

await loadStyles(new URL("style.css", import.meta.url));

/**
 * @param {Props} props
 * @param {import("../shared/dom.js").Child[]} content
 */
const button = (props, ...content) => h("button", { class: "button", ...props }, ...content);

/** @param {Visit} visit */
export async function show(visit) {
  const { root, path, signal } = visit;
  if (!path[0]) return showDoor(visit);
  const study = studyIn(path[0]);
  const { position } = study;
  const [loaded] = await Promise.all([gameOf(position.game).editor?.(), loadGame(position.game)]);
  if (!loaded) throw new Refusal(404, shell("noSuchPage"));
  const editor = loaded;

  const board = stage(signal);
  const prompt = h("p", { class: "prompt-line", role: "status" });
  const buttons = h("div", { class: "prompt-buttons" });
  root.classList.add("table-page", "analysis");
  root.append(h("div", { class: "prompt-bar due" }, prompt, buttons), board.element);

  /** @type {Shown | null} */
  let shown = null;
  /** @type {string[][]} steps taken back, the latest last */
  let undone = [];
  /** @type {((reason: string) => void) | null} */
  let tellEditor = null;
  let advising = !position.draft;
  let closeAdvice = () => {};
  let fault = "";
  let latest = 0;

  const isOpening = () => position.draft && study.line.length === 0;
  const keepInLink = () => history.replaceState(null, "", `#/${pageOf(study)}`);

  /**
   * Show where a line leads. One that is refused leaves the board as it was.
   * @param {string[][]} line
   */
  async function go(line) {
    const mine = ++latest;
    try {
      /** @type {Shown} */
      const table = await request("analysis", { body: { position, line } });
      if (mine !== latest || signal.aborted) return false;
      study.line = line;
      keepInLink();
      [shown, fault] = [{ ...table, decision: `look ${mine}` }, ""];
      closeAdvice();
      setBar({});
      await board.draw(shown, { play, setBar });
      if (advising && !tellEditor) advise();
    } catch (error) {
      if (mine !== latest || signal.aborted) return false;
      if (line.length && shown) notify(reasonFor(error));
      else fault = reasonFor(error);
      if (fault) closeAdvice();
      setBar({});
    }
    board.element.inert = Boolean(fault);
    tellEditor?.(fault);
    return shown?.decision === `look ${mine}`;
  }

  function advise() {
    if (!shown?.moves.length) return;
    /** @param {import("../coach/hint.js").Queueing} queueing */
    const ask = (queueing) =>
      request("analysis/hint", { body: study, patience: PATIENCE_MS, ...queueing });
    closeAdvice = adviseOn(shown, ask, () => ((advising = false), (closeAdvice = () => {})));
  }

  /** @param {string[]} moves */
  async function play(moves) {
    if (isOpening()) return grade(moves);
    const played = await go([...study.line, moves]);
    if (played) undone = [];
    drawButtons();
    return played;
  }

  /** @param {string[]} moves */
  async function grade(moves) {
    const sheet = openSheet({ title: t("trainer"), class: "coach-hint" }, waiting());
    const next = [
      button(
        { class: "button primary", key: "deal", onclick: () => dealOpening(editor, position) },
        t("dealAgain"),
      ),
      button({ key: "again", onclick: () => sheet.close() }, t("tryAgain")),
      button({ key: "go on", onclick: () => (sheet.close(), go([moves])) }, t("goOn")),
    ];
    try {
      const asked = { body: { position, moves }, patience: PATIENCE_MS };
      sheet.update(verdictOn(await request("analysis/keep", asked), next));
    } catch (error) {
      sheet.update(h("p", { role: "alert" }, reasonFor(error)));
    }
    return false;
  }

  async function edit() {
    const catalogue = await loadCatalogue(position.game);
    if (tellEditor) return;
    const edited = () => {
      [study.line, undone] = [[], []];
      keepInLink();
      go([]);
    };
    const closed = () => ((tellEditor = null), signal.aborted || go(study.line));
    tellEditor = openEditor(editor, position, catalogue, { edited, closed });
    tellEditor(fault);
  }

  /** @type {Bar} */
  let bar = {};

  /** @param {Bar} given */
  function setBar(given) {
    bar = given;
    const mover = shown && !shown.over && t("toMove", { name: shown.seats[shown.seat ?? 0].name });
    const tried = study.line.length > 0 && ` · ${t("tried", { n: study.line.length })}`;
    if (fault) redraw(prompt, h("span", { class: "edit-fault", role: "alert" }, fault));
    else redraw(prompt, h("small", {}, mover, tried), bar.prompt ?? shown?.prompt ?? t("over"));
    drawButtons();
  }

  /** @param {number} count how many steps of the line are kept */
  function takeBack(count) {
    const dropped = study.line.slice(count).reverse();
    return go(study.line.slice(0, count)).then(
      (moved) => moved && (undone.push(...dropped), drawButtons()),
    );
  }

  async function redo() {
    const step = undone.at(-1);
    if (step && (await go([...study.line, step]))) undone.pop();
    drawButtons();
  }

  function drawButtons() {
    /** @type {(key: "back" | "forward", disabled: boolean, onclick: () => unknown) => HTMLElement} */
    const step = (key, disabled, onclick) =>
      button(
        { key, "aria-label": t(key), title: t(key), disabled, onclick },
        glyph(key === "back" ? key : "next"),
      );
    const steps = study.line.length + undone.length > 0 && [
      step("back", !study.line.length, () => takeBack(study.line.length - 1)),
      step("forward", !undone.length, redo),
    ];
    const mend = { class: "button primary", key: "mend", onclick: edit };
    redraw(buttons, fault ? button(mend, t("edit")) : [bar.buttons, steps].flat());
    const toggle = () => {
      const wanted = !document.querySelector(".coach-panel");
      closeAdvice();
      advising = wanted;
      if (wanted) advise();
    };
    /** @type {(key: string, picture: Parameters<typeof glyph>[0], label: string, onclick: () => unknown) => HTMLElement} */
    const tool = (key, picture, label, onclick) =>
      button(
        { class: "button quiet", key, "aria-label": label, title: label, onclick },
        glyph(picture),
        h("span", {}, label),
      );
    setHeading(
      t(isOpening() ? "trainer" : "title"),
      h(
        "div",
        { class: "analysis-tools" },
        tool("edit", "sliders", t("edit"), edit),
        !fault && tool("hint", "bulb", coach("hint"), toggle),
        tool("more", "log", t("more"), more),
      ),
    );
  }

  function more() {
    const table = fault ? null : shown;
    const share = () =>
      openSheet(
        { title: t("share"), class: "coach-sheet" },
        h("p", {}, t("shareNote")),
        shareBox(pageOf(study)),
      );
    const playOn = () =>
      table && offerToPlayOn("analysis/tables", study, table.seat ?? 0, table.seats);
    /** @type {(key: string, label: string, act: () => unknown, disabled?: boolean) => HTMLElement} */
    const action = (key, label, act, disabled) =>
      button({ key, disabled, onclick: () => (sheet.close(), act()) }, label);
    /** @param {string[]} lines */
    const items = (lines) => lines.map((line) => h("li", {}, line));
    const sheet = openSheet(
      { title: t("line"), class: "coach-hint" },
      h(
        "div",
        { class: "keep-buttons" },
        action("to start", t("toStart"), () => takeBack(0), !study.line.length),
        action("play on", replay("playOn"), playOn, !table || table.over),
        action("share", t("share"), share),
        position.draft && action("deal", t("dealAgain"), () => dealOpening(editor, position)),
      ),
      table?.line.length
        ? h("ol", { class: "analysis-line" }, items(table.line))
        : h("p", {}, t("noLine")),
      h(
        "section",
        { class: "coach-made-up" },
        h("h3", {}, t("assumed")),
        h("ul", {}, items([...(table?.made_up ?? []), t("madeUpCards")])),
      ),
    );
  }

  signal.addEventListener("abort", () => closeAdvice());
  onLanguage(() => go(study.line), signal);
  await go(study.line);
  const blank =
    JSON.stringify(position) === JSON.stringify(editor.newPosition(Boolean(position.draft)));
  if (blank && !signal.aborted) await edit();
}
