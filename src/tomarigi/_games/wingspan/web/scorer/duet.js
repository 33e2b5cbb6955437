// The table's own Duet map, on which both sides' tokens are tapped in.

import { h } from "../../../shared/dom.js";
import { liveText } from "../../../scorer/fields.js";
import { duetMap as tablesMap } from "../duet.js";
import { seatMark } from "../seat-mark.js";
import { t } from "./words.js";

/** @import { Scene } from "../types.js" */
/** @import { Desk, Player } from "./types.js" */

/** @param {Desk} desk */
export function duetMap(desk) {
  const { sheet, catalogue } = desk;
  const names = sheet.players.map((_, seat) => desk.name(seat));
  const view = { players: sheet.players, automa: null };
  const scene = { catalogue, view, names, legal: new Map(), notify() {} };
  const map = tablesMap(/** @type {Scene} */ (/** @type {unknown} */ (scene)));
  // Two quick taps are the second player's token, and no slip.
  for (const space of map.querySelectorAll(".map-space")) space.setAttribute("data-repeats", "");
  /** @param {MouseEvent} event */
  const onclick = ({ target }) => {
    const key = /** @type {Element} */ (target).closest(".map-space")?.getAttribute("data-key");
    if (!key) return;
    passOn(sheet.players, key.replace("space:", ""));
    desk.rebuilt();
  };
  return h(
    "section",
    { class: "leaf sheet-map", onclick },
    h("h2", {}, catalogue.more_parts.duet),
    h("p", { class: "advice" }, t("mapHint")),
    h(
      "p",
      { class: "map-key" },
      names.map((_, seat) => [seatMark(seat), liveText(desk, "", () => desk.name(seat))]),
    ),
    map,
  );
}

/**
 * A free space goes to the first player, then to the second, and is then free again.
 * @param {Player[]} players
 * @param {string} space
 */
function passOn(players, space) {
  const owner = players.findIndex(({ duet }) => duet?.includes(space));
  if (owner >= 0) {
    const rest = players[owner].duet?.filter((other) => other !== space);
    players[owner].duet = rest?.length ? rest : undefined;
  }
  const next = players[owner + 1];
  if (next) next.duet = [...(next.duet ?? []), space];
}
