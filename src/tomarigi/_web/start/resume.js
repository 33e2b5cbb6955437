// The unfinished games of this browser.

import { h } from "../shared/dom.js";
import { glyph } from "../shared/glyphs.js";
import { language, say } from "../shared/i18n.js";
import { GAMES } from "../shell/games.js";
import { savedTables, updateSaved } from "../shell/saved.js";
import { levelName, seatName } from "../shell/seats.js";
import { cover } from "./covers.js";
import { t } from "./words.js";

/** @import { SavedTable } from "../shell/saved.js" */

/** @param {() => void} changed */
export function resumeList(changed) {
  const entries = savedTables()
    .filter(({ over, putAway }) => !over && !putAway)
    .map((table) => entry(table, changed));
  return (
    entries.length > 0 &&
    h("section", { class: "resume" }, h("h2", {}, t("resume")), h("ul", {}, entries))
  );
}

/**
 * @param {SavedTable} table
 * @param {() => void} changed
 */
function entry({ id, setup, playedAt }, changed) {
  const game = say(GAMES[setup.game].title);
  const putAway = () => {
    if (!confirm(t("putAwaySure", { game }))) return;
    updateSaved(id, { putAway: true });
    changed();
  };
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
      h("span", {}, h("strong", {}, game), h("small", {}, who.join(" · ")), h("small", {}, when)),
    ),
    h(
      "button",
      { class: "button quiet", "aria-label": t("putAway", { game, when }), onclick: putAway },
      glyph("close"),
    ),
  );
}
