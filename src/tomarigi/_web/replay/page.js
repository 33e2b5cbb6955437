// `#/replay/ID/MOVES/SEAT`: step through a finished game, from any seat's view.

import { analyse } from "../analysis/link.js";
import { t as analysis } from "../analysis/words.js";
import { t as coach } from "../coach/words.js";
import { shareButton } from "../review/keeping.js";
import { t as review } from "../review/words.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { onLanguage } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor, request } from "../shell/api.js";
import { gameOf } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { savedTable } from "../shell/saved.js";
import { namesOf } from "../shell/seats.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { resultLine } from "../table/end.js";
import { offerToPlayOn } from "./play-on.js";
import { lookBack, stage } from "./stage.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Moment } from "./stage.js" */

await loadStyles(new URL("style.css", import.meta.url));

/** @param {Visit} visit */
export async function show({ root, path: [given = "", first, viewer], signal }) {
  const id = encodeURIComponent(given);
  /** @type {{ over: boolean, seats: unknown[], moves: { seat: number, turn: number }[] }} */
  const { over, seats, moves } = await request(`replays/${id}`);
  if (signal.aborted) return;
  let at = within(Number(first), moves.length);
  const own = Object.keys(savedTable(id)?.tokens ?? {})[0];
  let seat = within(Number(viewer ?? own), seats.length - 1);
  let loading = false;

  const turnStarts = moves.flatMap(({ turn }, n) => (turn === moves[n - 1]?.turn ? [] : n));
  const steps = {
    previousTurn: () => turnStarts.findLast((start) => start < at) ?? 0,
    previousMove: () => at - 1,
    nextMove: () => at + 1,
    nextTurn: () => turnStarts.find((start) => start > at) ?? moves.length,
  };
  const board = stage(signal);
  const line = h("p", { class: "prompt-line", role: "status" });
  const stepper = h("div", { class: "replay-stepper" });
  const actions = h("div", { class: "replay-actions" });
  const oninput = () => go(slider.valueAsNumber);
  const slider = h("input", { type: "range", key: "place", max: moves.length, oninput });
  const bar = h("div", { class: "prompt-bar replay-bar" }, stepper, slider, line, actions);
  root.classList.add("table-page");
  root.append(bar, board.element);

  /**
   * Only one request is out at a time, so dragging the slider skips what it passes.
   * @param {number} moment
   */
  async function go(moment) {
    at = within(moment, moves.length);
    if (loading) return;
    loading = true;
    try {
      for (let shown = ""; shown !== `${at}/${seat}` && !signal.aborted; ) {
        shown = `${at}/${seat}`;
        const table = await lookBack(id, at, seat);
        await board.draw(table, { play: async () => (notify(t("onlyLooking")), false) });
        if (!signal.aborted) drawBar(table);
      }
      if (!signal.aborted) history.replaceState(null, "", `#/replay/${id}/${at}/${seat}`);
    } catch (error) {
      notify(reasonFor(error));
    } finally {
      loading = false;
    }
  }

  /** @param {Moment} table */
  function drawBar(table) {
    const place = t("place", { n: table.version, all: moves.length });
    slider.value = `${at}`;
    slider.ariaLabel = coach("replay");
    slider.ariaValueText = place;
    bar.dataset.version = `${table.version}`;
    const cutOff = !over && table.version === moves.length;
    const [move = t("atStart"), ...after] = table.last_move;
    const ending = table.over ? resultLine(table.view, namesOf(table)) : null;
    const more = () => openSheet({ title: place }, sentences(table.last_move));
    redraw(
      line,
      h(
        "small",
        {},
        place,
        ending && [" · ", ending],
        cutOff && ` · ${review("cutOff", { n: at })}`,
      ),
      move,
    );
    redraw(
      stepper,
      /** @type {(keyof typeof steps)[]} */ (Object.keys(steps)).map((key) => {
        const icon = key.startsWith("next") ? "next" : "back";
        const spent = at === (icon === "next" ? moves.length : 0);
        const props = { key, "aria-label": t(key), title: t(key), "aria-disabled": spent };
        const icons = [glyph(icon), key.endsWith("Turn") && glyph(icon)];
        return h("button", { class: "button", ...props, onclick: () => go(steps[key]()) }, icons);
      }),
    );
    const playOn = () => offerToPlayOn(`replays/${id}/${at}/tables`, { seat }, seat, table.seats);
    const study = () =>
      request(`replays/${id}/${at}/position?seat=${seat}`).then(
        ({ position }) => analyse(position),
        (error) => notify(reasonFor(error)),
      );
    redraw(
      actions,
      after.length > 0 &&
        h(
          "button",
          {
            class: "button",
            key: "followed",
            "aria-label": t("followed", { n: after.length }),
            title: t("followed", { n: after.length }),
            onclick: more,
          },
          glyph("log"),
          `+${after.length}`,
        ),
      seats.length > 1 && seatMenu(table, (chosen) => ((seat = chosen), go(at))),
      h(
        "button",
        { class: "button primary", key: "play on", disabled: table.over, onclick: playOn },
        t("playOn"),
      ),
    );
    setHeading(
      coach("replay"),
      h(
        "div",
        { class: "replay-links" },
        h("a", { class: "button", key: "review", href: `#/review/${id}/${seat}` }, coach("review")),
        gameOf(table.game).editor &&
          h("button", { class: "button", key: "analyse", onclick: study }, analysis("analyse")),
        shareButton(id, () => `replay/${id}/${at}/${seat}`),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, shiftKey, altKey, target }) {
    const way = { ArrowLeft: "previous", ArrowRight: "next" }[key];
    const busy = target instanceof Element && target.closest("input, select, dialog, .board");
    if (!way || busy || altKey) return;
    go(steps[/** @type {keyof typeof steps} */ (way + (shiftKey ? "Turn" : "Move"))]());
  }

  document.addEventListener("keydown", onKey, { signal });
  onLanguage(() => go(at), signal);
  await go(at);
}

/**
 * @param {number} number
 * @param {number} most
 */
function within(number, most) {
  return Math.min(Math.max(Math.trunc(number) || 0, 0), most);
}

/** @param {string[]} texts */
function sentences(texts) {
  return texts.map((text) => h("p", {}, text));
}

/**
 * @param {Moment} table
 * @param {(seat: number) => unknown} choose
 */
function seatMenu({ seats, seat }, choose) {
  const menu = h(
    "select",
    { key: "seat", "aria-label": t("seenBy"), onchange: () => choose(menu.selectedIndex) },
    seats.map(({ name }, index) => h("option", { selected: index === seat }, name)),
  );
  return h("label", { class: "replay-seat", title: t("seenBy") }, glyph("eye"), menu);
}
