// The guided first game: one tip at a time in the prompt bar, which playing on puts away.

import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { say } from "../shared/i18n.js";
import { notify } from "../shell/notice.js";
import { progress, setProgress } from "./course.js";
import { openGuide } from "./guide.js";
import { pinArt, pointer } from "./pointer.js";
import { prose } from "./terms.js";
import { t } from "./words.js";

/** @import { Table } from "../shared/types.js" */
/** @import { Learner } from "./course.js" */
/** @import { Course, Moment } from "./types.js" */

export class Teacher {
  #text = h("p", { "aria-live": "polite" });
  #element = h("div", { class: "tip", role: "note", hidden: true });
  #show = h("button", { class: "tip-show", key: "tip show" }, pinArt());
  #skip = h("button", { class: "button quiet", key: "tip skip" });
  #wording = "";
  /** @type {{ table: Table, moment: Moment } | null} */
  #now = null;
  /** @type {Set<string>} the tips that were up during this decision */
  #shown = new Set();
  #pointer;
  /** @type {Learner} */
  #learner;

  /**
   * @param {HTMLElement} page
   * @param {string} game
   * @param {Course} course
   * @param {AbortSignal} signal
   */
  constructor(page, game, course, signal) {
    this.page = page;
    this.#learner = { game };
    this.course = course;
    this.#pointer = pointer(page, signal);
    this.#text.className = course.glossary.scope;
    this.#element.append(this.#show, this.#text, this.#skip, this.#pointer.pin);
    this.#show.addEventListener("click", this.#pointer.reveal);
    this.#skip.addEventListener("click", () => this.#turnOff());
  }

  /**
   * The tip lies in the bar, so that it can cover nothing on the table.
   * @param {HTMLElement} line the prompt
   */
  standBeside(line) {
    line.after(this.#element);
  }

  /** @param {Learner} learner whoever holds the device, or is about to */
  attend(learner) {
    if (learner.guest === this.#learner.guest) return;
    this.#noteShown();
    this.#learner = learner;
    this.#now = null;
    this.#draw();
  }

  #noteShown() {
    if (this.#shown.size === 0) return;
    setProgress(this.#learner, { seen: [...progress(this.#learner).seen, ...this.#shown] });
    this.#shown.clear();
  }

  rulesButton() {
    const onclick = () => openGuide(this.#learner, () => this.#draw());
    const props = { class: "button quiet rules-button", key: "guide", onclick };
    return h("button", props, glyph("help"), h("span", {}, t("rules")));
  }

  /**
   * Call once the board and the bar are drawn.
   * @param {Table} table
   * @param {unknown} catalogue
   */
  follow(table, catalogue) {
    const newDecision = table.decision !== this.#now?.table.decision;
    if (newDecision) this.#noteShown();
    /** @type {Moment} */
    const moment = {
      view: table.view,
      catalogue,
      seat: table.seat ?? 0,
      offers: (start) => table.moves.some(({ move }) => `${move} `.startsWith(`${start} `)),
      shows: (selector) => this.#find(selector).length > 0,
    };
    this.#now = { table, moment };
    this.#draw();
    // After the board's own scrolling. A tip that comes up between two picks moves nothing.
    if (newDecision) queueMicrotask(this.#pointer.scroll);
  }

  /** @param {string} selector */
  #find(selector) {
    return [...this.page.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  }

  /** Nothing is taught on a rival's turn or a minded one, which a bot ends before anyone could read. */
  #due() {
    const { on, silenced, seen } = progress(this.#learner);
    if ((!on && silenced) || !this.#now?.table.moves.length) return undefined;
    const { table, moment } = this.#now;
    if (table.seats[moment.seat].away) return undefined;
    const due = Object.entries(this.course.lessons).find(
      ([id, { when, at, advanced }]) =>
        (on || advanced) && !seen.includes(id) && (!when || when(moment)) && moment.shows(at),
    );
    return due && { id: due[0], at: due[1].at, text: say(due[1].text, due[1].blanks?.(moment)) };
  }

  #draw() {
    const { id = "", at = "", text = "" } = this.#due() ?? {};
    this.#element.hidden = !id;
    this.#element.dataset.lesson = id;
    if (id) this.#shown.add(id);
    const fresh = text !== this.#wording;
    if (fresh) {
      this.#wording = text;
      this.#element.ariaLabel = t("tip");
      this.#show.ariaLabel = this.#show.title = t("showMe");
      this.#skip.textContent = t("skipTips");
      redraw(this.#text, prose(this.course.glossary, text));
    }
    this.#pointer.pointAt(id ? this.#find(at) : []);
    if (fresh && id) this.#pointer.makeRoom(this.#element.offsetHeight);
  }

  #turnOff() {
    const { advanced } = this.course.lessons[this.#element.dataset.lesson ?? ""] ?? {};
    setProgress(this.#learner, { on: false, silenced: Boolean(advanced) });
    /** @type {HTMLElement | null} */
    const target = this.page.querySelector("button.lit");
    target?.focus({ preventScroll: true });
    this.#draw();
    notify(t(this.#due() ? "onlyNews" : "skipped"));
  }
}
