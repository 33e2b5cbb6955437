// The page of one table: the game's board, and everything that the shell puts around it.

import { hintButton } from "../coach/hint.js";
import { Company } from "../friends/company.js";
import { lobby } from "../friends/lobby.js";
import { sequel } from "../friends/sequel.js";
import { remarkOn } from "../history/results.js";
import { personWith } from "../people/device.js";
import { byKey, h } from "../shared/dom.js";
import { onLanguage } from "../shared/i18n.js";
import { closeSheets } from "../shared/sheet.js";
import { gameOf, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { isDue, namesOf, standInNews } from "../shell/seats.js";
import { setHeading } from "../shell/topbar.js";
import { learnerAt } from "../teach/course.js";
import { Teacher } from "../teach/teacher.js";
import { askFirst } from "./caution.js";
import { openResult, resultLine } from "./end.js";
import { drawHandOver, passBar } from "./handover.js";
import { listenToKeys } from "./keys.js";
import { announcer, logButton } from "./log.js";
import { promptBar, promptLine } from "./prompt.js";
import { roundEnds } from "./round-end.js";
import { settingsButton } from "./settings.js";
import { Sitting } from "./sitting.js";
import { allowSounds } from "./sounds.js";
import { t } from "./words.js";

/** @import { Bar, Board, Catalogue, Context, Table, TableModule, View } from "../shared/types.js" */
/** @import { Visit } from "../shell/router.js" */

/** @param {Visit} visit */
export async function show({ root, path: [id = ""], signal }) {
  const sitting = new Sitting(encodeURIComponent(id), refresh);
  const { game } = await sitting.open();
  const [module, course] = await Promise.all([
    loadGame(game),
    gameOf(game).course(),
    loadCatalogue(game),
  ]);
  if (signal.aborted) return;
  const teacher = new Teacher(root, game, course, signal);
  const page = new TablePage(root, sitting, module, teacher, signal);

  async function refresh() {
    // Without the catalogue in a new language, the next change tries again.
    const catalogue = await loadCatalogue(game).catch(() => null);
    if (catalogue && !signal.aborted) page.draw(catalogue);
  }

  allowSounds(signal);
  listenToKeys(module.shortcuts, signal);
  onLanguage(() => sitting.watch(), signal);
  signal.addEventListener("abort", () => {
    sitting.leave();
    page.unmount();
  });
  sitting.keepSecrets(signal);
  sitting.watch();
  await refresh();
}

class TablePage {
  #stage = h("div", { class: "stage" });
  #title = h("h1", { class: "visually-hidden" });
  #bar = promptBar(() => this.#undo());
  #announcer = announcer();
  /** @type {{ seat: number | null, board: Board } | null} */
  #mounted = null;
  /** @type {string | null} */
  #decision = null;
  #resultShown = false;
  #sequel = sequel();
  #company;
  #drawLobby;
  #roundEnds;
  #hadNews = false;

  /**
   * @param {HTMLElement} root
   * @param {Sitting} sitting
   * @param {TableModule} module
   * @param {Teacher} teacher
   * @param {AbortSignal} signal
   */
  constructor(root, sitting, module, teacher, signal) {
    this.teacher = teacher;
    teacher.standBeside(this.#bar.line);
    this.sitting = sitting;
    this.module = module;
    this.#company = new Company(sitting, signal);
    this.#drawLobby = lobby(this.#stage, sitting, this.#company.talk);
    this.#roundEnds = roundEnds(signal);
    sitting.askFirst = askFirst;
    sitting.pause = this.#bar.pause.wait;
    root.addEventListener("click", this.#bar.pause.hearTap, { capture: true });
    root.classList.add("table-page");
    root.append(this.#title, this.#announcer.element, this.#bar.element, this.#stage);
  }

  /** @param {Catalogue} catalogue */
  draw(catalogue) {
    const { table, next } = this.sitting;
    if (!table) return;
    const names = namesOf(table);
    const hadFocus = document.activeElement !== document.body;
    const between = this.sitting.covered || (next !== undefined && table.seat === null);
    const takenUp = !this.#mounted && this.sitting.seats.length > 1;
    const due = isDue(table, this.sitting.seats);
    this.#company.update(table, catalogue.title);
    this.#title.textContent = catalogue.title;
    setHeading(
      due ? t("yourTurnIn", { game: catalogue.title }) : catalogue.title,
      table.started && !between && this.#logButton(table),
      table.started && this.#company.button(),
      this.teacher.rulesButton(),
      table.started && settingsButton("settings"),
    );
    this.teacher.attend(learnerAt(table, this.sitting.seats, table.seat ?? next));
    if (!between) this.#announcer.hear(table);
    this.#bar.element.hidden = between || !table.view;

    if (!table.view) {
      this.#drawLobby(table, catalogue.title);
    } else if (between) {
      this.#clear();
      if (next === undefined) this.#stage.replaceChildren();
      else drawHandOver(this.#stage, this.sitting, next, names[next]);
    } else {
      this.#drawBoard({ ...table, view: table.view }, catalogue, names);
      // One Enter too many on "I am B" must not spend B's turn.
      if (hadFocus && takenUp) this.#bar.line.focus();
      else if (hadFocus) this.#leadFocus(table.decision !== this.#decision);
    }
    this.#decision = table.decision;
  }

  /**
   * A phone gives the news a row from when there first is any, so that the board shifts only once.
   * @param {Table} table
   */
  #logButton(table) {
    const button = logButton(this.sitting.id, table);
    this.#hadNews ||= button.querySelector(".summary") !== null;
    button.classList.toggle("with-news", this.#hadNews);
    return button;
  }

  /** Nothing that was drawn for one person stays on the page for the next. */
  #clear() {
    if (!this.#mounted) return;
    this.unmount();
    closeSheets();
    this.#bar.clear();
    this.#announcer.element.replaceChildren();
  }

  #undo() {
    const view = this.sitting.table?.view;
    return this.sitting.undo((view && this.module.undoes?.(view)) ?? 1);
  }

  unmount() {
    this.#mounted?.board.unmount?.();
    this.#mounted = null;
  }

  /**
   * @param {Context<View>["table"]} table
   * @param {Catalogue} catalogue
   * @param {string[]} names
   */
  #drawBoard(table, catalogue, names) {
    const { sitting } = this;
    if (!this.#mounted || this.#mounted.seat !== table.seat) {
      this.unmount();
      const root = h("div", { class: "board" });
      this.#stage.replaceChildren(root);
      this.#mounted = { seat: table.seat, board: this.module.mount(root) };
    }
    if (table.over) this.#sequel.draw(table);
    const showResult = () =>
      openResult({
        table,
        catalogue,
        names,
        module: this.module,
        sequel: this.#sequel.element,
        remark: standInNews(table).join(" ") || this.#remark(table),
      });
    /** @param {Bar} bar */
    const setBar = (bar) => {
      const { next } = sitting;
      const minded = next === undefined ? this.#company.mindedBar() : undefined;
      const { prompt, buttons } = minded ?? passBar(sitting, names) ?? bar;
      if (table.over) {
        const props = { class: "button primary", key: "result", onclick: showResult };
        this.#bar.draw(table, resultLine(table.view, names), h("button", props, t("scorePad")));
      } else {
        this.#bar.draw(table, prompt ?? promptLine(table, names), [
          ...[buttons].flat(2),
          next === undefined && hintButton(table, sitting.token),
        ]);
      }
    };
    const focused = document.activeElement?.getAttribute("data-key");
    setBar({});
    this.#mounted.board.draw({
      table,
      catalogue,
      names,
      legal: new Map(table.moves.map(({ move, label }) => [move, label])),
      play: (move) => sitting.play([move]),
      playAll: (moves, how) => sitting.play(moves, how),
      setHabit: (card, habit) => sitting.setHabit(card, habit),
      setBar: (bar) => {
        setBar(bar);
        this.teacher.follow(table, catalogue);
      },
      notify,
    });
    if (focused) byKey(this.#bar.element, focused)?.focus();
    if (table.over && !this.#resultShown) {
      closeSheets();
      this.#roundEnds.show(table, showResult);
    } else if (!table.over) {
      this.#roundEnds.show(table);
    }
    this.#resultShown = table.over;
  }

  /**
   * Its line is kept from the start. If the server cannot be asked, the score pad says enough.
   * @param {Table} table
   */
  #remark(table) {
    const { token } = this.sitting;
    if (!token || !personWith(token)) return "";
    const line = h("span", {}, "\u00a0");
    remarkOn(table, token, this.module).then(
      (text) => text && (line.textContent = text),
      () => {},
    );
    return line;
  }

  /**
   * A keyboard goes on to the next target when its own has gone, or is no use for a new decision.
   * @param {boolean} newDecision
   */
  #leadFocus(newDecision) {
    const active = document.activeElement;
    const lost = active === document.body || active === this.#bar.line;
    const spent = newDecision && active?.matches(".board button:not(.lit)");
    /** @type {HTMLElement | null} */
    const target = this.#stage.querySelector("button.lit");
    if (lost || (spent && target)) (target ?? this.#bar.line).focus({ preventScroll: true });
  }
}
