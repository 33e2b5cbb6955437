// The unfinished games of this browser.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language, say } from "../shared/i18n.js";
import { GAMES } from "../shell/games.js";
import { savedTables } from "../shell/saved.js";
import { levelName, seatName } from "../shell/seats.js";
import { cover } from "./covers.js";
import { t } from "./words.js";

/** @import { SavedTable } from "../shell/saved.js" */

export function resumeList() {
  const tables = savedTables().filter(({ over }) => !over);
  return (
    tables.length > 0 &&
    h("section", { class: "resume" }, h("h2", {}, t("resume")), h("ul", {}, tables.map(entry)))
  );
}

/** @param {SavedTable} table */
function entry({ id, setup, playedAt }) {
  const when = new Date(playedAt).toLocaleString(language(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const who = setup.seats.map(({ bot, name }, index) =>
    bot ? t("botOfLevel", { level: levelName(bot) }) : seatName(name, index),
  );
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/table/${id}`, key: `resume ${id}` },
      cover(setup.game),
      h(
        "span",
        {},
        h("strong", {}, say(GAMES[setup.game].title)),
        h("small", {}, who.join(" · ")),
        h("small", {}, when),
      ),
      glyph("next"),
    ),
  );
}
