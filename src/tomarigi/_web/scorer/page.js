// The scorer, for a phone beside a real table: `#/score/wingspan` and `#/score/hens`.

import { realTableButton } from "../coach/real-table/form.js";
import { h, redraw } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { onLanguage, say } from "../shared/i18n.js";
import { recall, remember } from "../shared/storage.js";
import { reasonFor } from "../shell/api.js";
import { GAMES, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { loadStyles } from "../shell/styles.js";
import { setHeading } from "../shell/topbar.js";
import { uploadButton } from "../shell/upload.js";
import { openDesk } from "./desk.js";
import { t } from "./words.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { Desk, Entry, Scorer, Sheet } from "./types.js" */

/** Whether a file of the other game sent the reader here. */
let fromFile = false;

/** @param {Visit} visit */
export async function show({ root, path, signal }) {
  const game =
    [path[0], recall("scorer", "")].find((name) => Object.hasOwn(GAMES, name)) ?? "wingspan";
  remember("scorer", game);
  /** @type {[Scorer, unknown, unknown]} */
  const [scorer] = await Promise.all([
    import(`./${game}/index.js`),
    loadGame(game),
    loadStyles(new URL("./style.css", import.meta.url)),
  ]);
  /** @param {string[]} names */
  const blank = (names) => ({
    ...scorer.newSheet(),
    players: names.map((name) => ({ ...scorer.newPlayer(), name })),
  });
  const { desk, fault, refuseFile, scoreSoon } = openDesk(game, blank(["", ""]), draw, signal);

  /** @param {Sheet} sheet */
  function replace(sheet) {
    Object.assign(desk, { sheet, result: null, seat: 0 });
    desk.rebuilt();
  }

  function clear() {
    if (confirm(t("clearSure"))) replace(blank(desk.sheet.players.map(({ name }) => name)));
  }

  /** @param {{ game: string, sheet: Sheet }} file */
  function opened(file) {
    /** @type {Sheet} */
    const there = recall(`sheet.${file.game}`, { players: [] });
    if (there.players.some(hasScores) && !confirm(t("replaceSure"))) return;
    if (file.game === game) {
      replace(file.sheet);
      notify(scorer.opened());
    } else {
      remember(`sheet.${file.game}`, file.sheet);
      fromFile = true;
      location.hash = `#/score/${file.game}`;
    }
  }

  function draw() {
    redraw(
      root,
      h(
        "div",
        { class: ["scorer", `score-${game}`, game === "wingspan" && game] },
        h(
          "header",
          {},
          h("h1", { class: "visually-hidden" }, t("title")),
          gameLinks(game),
          playerCount(desk, scorer),
        ),
        scorer.sections(desk),
        h(
          "footer",
          {},
          realTableButton(game, desk),
          h("button", { class: "button", key: "new sheet", onclick: clear }, t("clear")),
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
 * Whether anything but a name has been entered.
 * @param {Entry} player
 */
function hasScores(player) {
  /** @type {(value: unknown) => boolean} */
  const filled = (value) =>
    value && typeof value === "object" ? Object.values(value).some(filled) : Boolean(value);
  return filled({ ...player, name: "" });
}

/** @param {string} current */
function gameLinks(current) {
  const links = Object.entries(GAMES).map(([game, { title }]) =>
    h("a", { href: `#/score/${game}`, "aria-current": game === current }, say(title)),
  );
  return h("nav", { class: "games", "aria-label": t("title") }, links);
}

/**
 * @param {Desk<Sheet>} desk
 * @param {Scorer} scorer
 */
function playerCount(desk, { mostPlayers, newPlayer }) {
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
