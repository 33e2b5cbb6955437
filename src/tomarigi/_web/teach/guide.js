// The rules guide: a sheet over whichever page is open, with the glossary and the tips' switch.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { say } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { reasonFor } from "../shell/api.js";
import { gameOf, loadCatalogue, loadGame } from "../shell/games.js";
import { notify } from "../shell/notice.js";
import { progress, setProgress } from "./course.js";
import { prose, termList } from "./terms.js";
import { t } from "./words.js";

/** @import { Learner } from "./course.js" */
/** @import { Course } from "./types.js" */

const PAGES = /** @type {const} */ (["rules", "glossary"]);

/**
 * For the start page.
 * @param {string} game
 */
export function howToPlayButton(game) {
  const props = {
    class: "button quiet how-to-play",
    key: "guide",
    onclick: () => openGuide({ game }),
  };
  return h("button", props, glyph("help"), titleOf(game));
}

/**
 * @param {Learner} learner
 * @param {() => void} [onClose]
 */
export async function openGuide(learner, onClose) {
  const { game } = learner;
  try {
    const [course, catalogue] = await Promise.all([
      gameOf(game).course(),
      loadCatalogue(game),
      loadGame(game),
    ]);
    // A second tap may have come while it loaded.
    if (!document.querySelector("dialog.guide")) show(learner, course, catalogue, onClose);
  } catch (error) {
    notify(reasonFor(error));
  }
}

/** @param {string} game */
function titleOf(game) {
  return t("howToPlay", { game: say(gameOf(game).title) });
}

/**
 * @param {Learner} learner
 * @param {Course} course
 * @param {unknown} catalogue
 * @param {() => void} [onClose]
 */
function show(learner, course, catalogue, onClose) {
  const look = { title: titleOf(learner.game), class: `${course.glossary.scope} guide`, onClose };
  const sheet = openSheet(look);

  /** @param {(typeof PAGES)[number]} page */
  function draw(page) {
    const tabs = PAGES.map((name) =>
      h(
        "button",
        { key: `guide ${name}`, "aria-current": name === page, onclick: () => draw(name) },
        t(name),
      ),
    );
    sheet.update(
      h(
        "div",
        { class: "guide-head" },
        h("div", { class: "guide-tabs" }, tabs),
        tipsSwitch(learner, course, () => draw(page)),
      ),
      page === "rules" ? chapters(course, catalogue) : termList(course.glossary),
    );
  }
  draw("rules");
}

/**
 * @param {Learner} learner
 * @param {Course} course
 * @param {() => void} redraw
 */
function tipsSwitch(learner, { lessons }, redraw) {
  const { on, seen } = progress(learner);
  const ids = Object.keys(lessons);
  const n = ids.filter((id) => seen.includes(id)).length;
  /** @param {Parameters<typeof setProgress>[1]} change */
  const setting = (change) => () => {
    setProgress(learner, change);
    redraw();
  };
  const again = setting({ on: true, seen: [] });
  return h(
    "div",
    { class: "guide-tips" },
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        key: "tips",
        checked: on,
        onchange: setting({ on: !on, silenced: on }),
      }),
      h("span", {}, t("tips"), h("small", {}, t("tipsSeen", { n, all: ids.length }))),
    ),
    h("button", { class: "button quiet", key: "tips again", onclick: again }, t("startAgain")),
  );
}

/**
 * @param {Course} course
 * @param {unknown} catalogue
 */
function chapters({ chapters, glossary }, catalogue) {
  const sections = chapters.map(({ title, rules, picture, house, notice }) =>
    h(
      "section",
      { class: "chapter" },
      h("h3", {}, say(title)),
      picture && h("div", { class: "chapter-picture" }, picture(catalogue)),
      h(
        "div",
        { class: "chapter-text" },
        rules.map((rule) => h("p", {}, prose(glossary, say(rule)))),
        house && h("p", { class: "house" }, h("b", {}, t("house")), " ", say(house)),
        notice && h("p", { class: "house" }, notice(catalogue)),
      ),
    ),
  );
  return [...sections, h("p", { class: "guide-foot" }, t("houseMeans"))];
}
