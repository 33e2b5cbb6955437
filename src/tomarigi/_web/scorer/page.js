// The scorer, for a phone beside a real table: `#/score/GAME`.

import { realTableButton } from "../coach/real-table/form.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language, listOf, onLanguage, say } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { recall, remember } from "../shared/storage.js";
import { reasonFor, Refusal } from "../shell/api.js";
import { gameOf, games, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { uploadButton } from "../shell/upload.js";
import { t as shell } from "../shell/words.js";
import { fitSeats, lastPlan, optionsOf } from "../start/plan.js";
import { openDesk } from "./desk.js";
import { keepButton, pictureButton } from "./keep.js";
import { hasScores, openShelf } from "./shelf.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Desk, Kept, Scorer, Sheet, Work } from "./types.js" */

/** Whether a file of another game sent the reader here. */
let fromFile = false;

const withScorers = () => games().filter(({ scorer }) => scorer);

/** @param {Visit} visit */
export async function show({ root, path, signal }) {
  const offered = withScorers().map(({ id }) => id);
  const game = [path[0], recall("scorer", "")].find((id) => offered.includes(id)) ?? offered[0];
  // A game's style sheets follow the page's, which they may overrule.
  const [, , loaded, catalogue] = await Promise.all([
    loadStyles(new URL("./style.css", import.meta.url)),
    loadGame(game),
    gameOf(game).scorer?.(),
    loadCatalogue(game),
  ]);
  if (!loaded) throw new Refusal(404, shell("noSuchPage"));
  const scorer = loaded;
  remember("scorer", game);
  /** @type {(names: string[], last?: Sheet) => Sheet} */
  const blank = (names, last) => ({
    ...scorer.newSheet(catalogue, last),
    players: names.map((name) => ({ ...scorer.newPlayer(), name })),
  });
  /** @param {Sheet} sheet */
  const inPlay = (sheet) => scorer.inPlay?.(sheet, catalogue) ?? sheet;
  const { desk, shelf, fault, refuseFile, scoreSoon } = openDesk(
    game,
    blank(["", ""]),
    inPlay,
    draw,
    signal,
  );

  /**
   * @param {Sheet} sheet
   * @param {Work["turn"]} turn
   */
  function replace(sheet, turn = {}) {
    shelf.turnPage();
    Object.assign(desk, { sheet, turn, result: null, seat: 0 });
    desk.rebuilt();
  }

  function clear() {
    const names = desk.sheet.players.map(({ name }) => name);
    if (confirm(t("clearSure"))) replace(blank(names, desk.sheet));
  }

  /** @param {{ game: string, sheet: Sheet }} file */
  function opened(file) {
    const there = openShelf(file.game);
    if (there.current?.sheet.players.some(hasScores) && !confirm(t("replaceSure"))) return;
    if (file.game === game) {
      replace(file.sheet);
      notify(scorer.opened());
    } else {
      there.turnPage();
      there.save({ sheet: file.sheet, turn: {} });
      fromFile = true;
      location.hash = `#/score/${file.game}`;
    }
  }

  function draw() {
    redraw(
      root,
      h(
        "div",
        { class: ["scorer", `score-${game}`, scorer.scope] },
        h(
          "header",
          {},
          h("h1", { class: "visually-hidden" }, t("title")),
          gameLinks(game),
          playerCount(desk, scorer, gameOf(game).seats[1]),
        ),
        scorer.sections(desk),
        h(
          "footer",
          {},
          pictureButton(game, desk),
          keepButton(game, desk, () => inPlay(desk.sheet)),
          realTableButton(scorer.questions, desk),
          scorer.tools?.(desk, (options) => playWith(game, options)),
          h("button", { class: "button", key: "new sheet", onclick: clear }, t("clear")),
          othersButton(desk, shelf.others, ({ sheet, turn }) => replace(sheet, turn)),
          uploadButton({ key: "open", label: t("open"), path: "files/game" }, opened, refuseFile),
        ),
        fault,
      ),
    );
  }

  async function load() {
    desk.catalogue = await loadCatalogue(game);
    if (signal.aborted) return;
    setHeading(t("title"));
    desk.draw();
    scoreSoon();
  }

  await load();
  if (fromFile) notify(scorer.opened());
  fromFile = false;
  if (!signal.aborted) onLanguage(() => load().catch((error) => notify(reasonFor(error))), signal);
}

/**
 * Lists what other tabs wrote, and what was cleared here.
 * @param {Desk} desk
 * @param {() => Kept[]} others
 * @param {(kept: Kept) => void} take
 */
function othersButton(desk, others, take) {
  const onclick = () => {
    const lines = others().map((kept, index) => {
      const names = kept.sheet.players.map(({ name }, n) => name || t("player", { n: n + 1 }));
      const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
      const choose = () => {
        dialog.close();
        take(kept);
      };
      return h(
        "button",
        { class: "button", key: `other ${index}`, onclick: choose },
        h("span", {}, listOf(names)),
        kept.at > 0 && h("small", {}, new Date(kept.at).toLocaleString(language(), style)),
      );
    });
    const hint = h("p", {}, t("othersHint"));
    const dialog = openSheet({ title: t("others"), class: "other-sheets" }, hint, lines);
  };
  const button = h("button", { class: "button", key: "others", onclick }, t("others"));
  return desk.live(button, () => (button.hidden = !others().length));
}

/**
 * @param {string} game
 * @param {object} options
 */
function playWith(game, options) {
  const plan = { ...lastPlan(), game };
  fitSeats(plan);
  for (const solo of [false, true]) Object.assign(optionsOf({ ...plan, solo }), options);
  remember("plan", plan);
  location.hash = "#/";
}

/** @param {string} current */
function gameLinks(current) {
  const links = withScorers().map(({ id: game, title }) =>
    h("a", { href: `#/score/${game}`, "aria-current": game === current }, say(title)),
  );
  return h("nav", { class: "games", "aria-label": t("title") }, links);
}

/**
 * @param {Desk<Sheet>} desk
 * @param {Scorer} scorer
 * @param {number} mostPlayers
 */
function playerCount(desk, { newPlayer }, mostPlayers) {
  const { players } = desk.sheet;
  const last = players.length - 1;
  /** @type {(sign: "plus" | "minus", disabled: boolean, onclick: () => void) => HTMLElement} */
  const button = (sign, disabled, onclick) =>
    h(
      "button",
      { class: "button quiet", key: sign, "aria-label": t(sign), disabled, onclick },
      glyph(sign),
    );
  return h(
    "div",
    { class: "player-count" },
    button("minus", last === 0, () => {
      if (hasScores(players[last]) && !confirm(t("removeSure", { name: desk.name(last) }))) return;
      players.pop();
      desk.rebuilt();
    }),
    glyph("person"),
    h("span", { "aria-hidden": true }, players.length),
    h("span", { class: "visually-hidden", role: "status" }, t("players", { n: players.length })),
    button("plus", players.length === mostPlayers, () => {
      players.push(newPlayer());
      desk.rebuilt();
    }),
  );
}
