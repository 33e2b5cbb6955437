// A hint on the scorer's table. A score sheet has no hands or turns, so this asks for them.

import { analyse } from "../../analysis/link.js";
import { t as analysis } from "../../analysis/words.js";
import { byKey, h, redraw } from "../../shared/dom.js";
import { glyph } from "../../shared/glyphs.js";
import { language, listOf } from "../../shared/i18n.js";
import { openSheet } from "../../shared/sheet.js";
import { loadStyles } from "../../shell/styles.js";
import { openHint } from "../hint.js";
import { t as coach } from "../words.js";
import { t } from "./words.js";

/** @import { Position } from "../../analysis/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Desk } from "../../scorer/types.js" */

/** @typedef {[id: string, name: string][]} Choices */
/** @typedef {{ id: string, name: string, picture: Child }} Kind */
/**
 * @typedef {object} Form each field keeps its answer under its key, and gives it back
 * @property {(key: string, label: string, names: string[]) => number} one an index
 * @property {(key: string, label: string, from: Choices, most: number) => string[]} several
 * @property {(key: string, label: string, most: number) => number} count must be answered
 * @property {(key: string, label: string, kinds: Kind[]) => Record<string, number>} stock a count
 *   of each kind, of which one must be chosen
 * @property {(key: string, label: string, answered: boolean) => void} require
 * @property {(text: string) => void} note
 */
/**
 * Gives the position that the answers describe.
 * @typedef {(form: Form, table: any, seat: number, catalogue: any) => object} Questions
 */

const MOST_HELD = 30;

/**
 * @param {Questions} questions
 * @param {Desk} desk
 */
export function realTableButton(questions, desk) {
  loadStyles(new URL("./style.css", import.meta.url));
  const props = { class: "button", key: "hint", onclick: () => ask(questions, desk) };
  // Until the sheet is scored there is no position; if it is refused, the sheet says why.
  return desk.live(h("button", props, glyph("bulb"), coach("hint")), (button) => {
    button.disabled = !desk.result;
  });
}

/**
 * @param {Questions} questions
 * @param {Desk} desk
 */
function ask(questions, desk) {
  const { result, catalogue, turn: answers } = desk;
  /** @type {{ key: string, label: string }[]} */
  let unanswered = [];
  let pressed = false;
  const body = h("div", { class: "coach-form" });
  openSheet({ title: t("title") }, body);

  /**
   * @param {string} key
   * @param {unknown} answer
   */
  function set(key, answer) {
    answers[key] = answer;
    desk.save();
    draw();
  }

  function draw() {
    /** @type {Child[]} */
    const rows = [];
    unanswered = [];
    /** @type {Form} */
    const form = {
      one(key, label, names) {
        const chosen = Math.min(answers[key] ?? 0, names.length - 1);
        const menu = h(
          "select",
          { key, onchange: () => set(key, menu.selectedIndex) },
          names.map((name, index) => h("option", { selected: index === chosen }, name)),
        );
        if (names.length > 1) rows.push(h("label", {}, label, menu));
        return chosen;
      },
      several(key, label, from, most) {
        const chosen = answers[key] ?? [];
        rows.push(...picker(key, label, from, most, chosen, (ids) => set(key, ids)));
        return chosen;
      },
      count(key, label, most) {
        const chosen = answers[key] ?? null;
        if (chosen === null) unanswered.push({ key, label });
        const menu = countMenu(key, label, most, chosen, (count) => set(key, count));
        rows.push(h("label", {}, label, menu));
        return chosen ?? 0;
      },
      stock(key, label, kinds) {
        /** @type {Record<string, number>} */
        const held = answers[key] ?? {};
        if (!answers[key]) unanswered.push({ key: `${key} ${kinds[0].id}`, label });
        const menus = kinds.map(({ id, name, picture }) => {
          const chosen = answers[key] ? (held[id] ?? 0) : null;
          const change = (/** @type {number} */ count) => set(key, { ...held, [id]: count });
          const menu = countMenu(`${key} ${id}`, `${label}: ${name}`, MOST_HELD, chosen, change);
          return h("label", { title: name }, picture, menu);
        });
        rows.push(h("fieldset", { class: "coach-stock" }, h("legend", {}, label), menus));
        return held;
      },
      require(key, label, answered) {
        if (!answered) unanswered.push({ key, label });
      },
      note: (text) => rows.push(h("p", { class: "coach-aside" }, text)),
    };
    // A solo game's rival has a column on the sheet, but no seat.
    const seated = result?.players.slice(0, result.position.players.length) ?? [];
    const seat = form.one(
      "seat",
      t("whoseTurn"),
      seated.map(({ name }) => name),
    );
    const position = questions(form, structuredClone(result?.position), seat, catalogue);
    const asked = /** @type {Position} */ ({ ...Object(position), to_move: seat });
    const onclick = () => {
      if (!unanswered.length) return openHint("hint", { body: asked });
      pressed = true;
      draw();
      return byKey(body, unanswered[0].key)?.focus();
    };
    if (pressed && unanswered.length) {
      const list = listOf(unanswered.map(({ label }) => label));
      rows.push(h("p", { class: "coach-unanswered", role: "alert" }, t("unanswered", { list })));
    }
    const study = { class: "button", key: "analyse", onclick: () => analyse(asked) };
    redraw(
      body,
      ...rows,
      h("button", { class: "button primary", key: "ask", onclick }, t("ask")),
      h("button", study, analysis("title")),
    );
  }

  draw();
}

/**
 * A menu of numbers, which shows none until one is chosen.
 * @param {string} key
 * @param {string} label
 * @param {number} most
 * @param {number | null} chosen
 * @param {(count: number) => void} set
 */
function countMenu(key, label, most, chosen, set) {
  const menu = h(
    "select",
    { key, class: "coach-count", "aria-label": label, onchange: () => set(Number(menu.value)) },
    chosen === null && h("option", { value: "", selected: true, disabled: true }, "?"),
    Array.from({ length: most + 1 }, (_, n) =>
      h("option", { value: `${n}`, selected: n === chosen }, n),
    ),
  );
  return menu;
}

/**
 * A menu that adds a thing, and a button for each thing added that takes it away.
 * @param {string} key
 * @param {string} label
 * @param {Choices} from
 * @param {number} most
 * @param {string[]} chosen
 * @param {(ids: string[]) => void} set
 */
function picker(key, label, from, most, chosen, set) {
  const names = new Map(from);
  const menu = h(
    "select",
    { key, disabled: chosen.length >= most, onchange: () => set([...chosen, menu.value]) },
    h("option", { value: "" }, t("add")),
    from
      .toSorted(([, a], [, b]) => a.localeCompare(b, language()))
      .map(([value, name]) => h("option", { value }, name)),
  );
  const chips = chosen.map((id, index) => {
    const name = names.get(id) ?? id;
    const onclick = () => set(chosen.toSpliced(index, 1));
    const props = { class: "button", "aria-label": t("remove", { name }), onclick };
    return h("button", props, name, glyph("close"));
  });
  return [h("label", {}, label, menu), h("div", { class: "coach-chips" }, chips)];
}
