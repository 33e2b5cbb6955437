// A hint on the scorer's table. A score sheet has no hands or turns, so this asks for them.

import { h, redraw } from "../../shared/dom.js";
import { glyph } from "../../shared/glyphs.js";
import { language } from "../../shared/i18n.js";
import { openSheet } from "../../shared/sheet.js";
import { recall, remember } from "../../shared/storage.js";
import { openHint } from "../hint.js";
import { t as coach } from "../words.js";
import { hens } from "./hens.js";
import { wingspan } from "./wingspan.js";
import { t } from "./words.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Desk } from "../../scorer/types.js" */

/** @typedef {[id: string, name: string][]} Choices */
/**
 * @typedef {object} Form each field keeps its answer under its key, and gives it back
 * @property {(key: string, label: string, names: string[]) => number} one an index
 * @property {(key: string, label: string, from: Choices, most: number) => string[]} several
 * @property {(text: string) => void} note
 */
/** @typedef {(form: Form, table: any, seat: number, catalogue: any) => object} Questions */

/** @type {Record<string, Questions>} each gives the position that the answers describe */
const QUESTIONS = { wingspan, hens };

/**
 * @param {string} game
 * @param {Desk} desk
 */
export function realTableButton(game, desk) {
  const props = { class: "button", key: "hint", onclick: () => ask(game, desk) };
  // Until the sheet is scored there is no position; if it is refused, the sheet says why.
  return desk.live(h("button", props, glyph("bulb"), coach("hint")), (button) => {
    button.disabled = !desk.result;
  });
}

/**
 * @param {string} game
 * @param {Desk} desk
 */
function ask(game, { result, catalogue }) {
  /** @type {Record<string, any>} */
  const answers = recall(`turn.${game}`, {});
  const body = h("div", { class: "coach-form" });
  openSheet({ title: t("title") }, body);

  /**
   * @param {string} key
   * @param {unknown} answer
   */
  function set(key, answer) {
    answers[key] = answer;
    remember(`turn.${game}`, answers);
    draw();
  }

  function draw() {
    /** @type {Child[]} */
    const rows = [];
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
      note: (text) => rows.push(h("p", { class: "coach-aside" }, text)),
    };
    const seat = form.one("seat", t("whoseTurn"), result?.players.map(({ name }) => name) ?? []);
    const position = QUESTIONS[game](form, structuredClone(result?.position), seat, catalogue);
    const onclick = () => openHint("hint", { body: { ...position, to_move: seat } });
    redraw(body, ...rows, h("button", { class: "button primary", key: "ask", onclick }, t("ask")));
  }

  draw();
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
