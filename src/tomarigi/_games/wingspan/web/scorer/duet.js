// The Duet map, on which both sides' tokens are tapped in.

import { h } from "../../../shared/dom.js";
import { glyph } from "../../../shared/glyphs.js";
import { liveText } from "../../../scorer/fields.js";
import { icon } from "../icons.js";
import { t } from "./words.js";

/** @import { Desk, MapSpace } from "./types.js" */

/** @param {number} seat */
const token = (seat) => h("span", { class: ["map-token", seat > 0 && "second"] });

/** @param {Desk} desk */
export function duetMap(desk) {
  const { sheet, catalogue } = desk;
  return h(
    "section",
    { class: "leaf" },
    h("h2", {}, catalogue.more_parts.duet),
    h("p", { class: "advice" }, t("mapHint")),
    h(
      "p",
      { class: "map-key" },
      sheet.players.map((_, seat) => [token(seat), liveText(desk, "", () => desk.name(seat))]),
    ),
    h(
      "div",
      { class: "sheet-map" },
      Object.entries(catalogue.duet_map).map(([id, space]) => spaceButton(desk, id, space)),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {string} id
 * @param {MapSpace} space
 */
function spaceButton(desk, id, { row, column, habitat, symbol, text }) {
  const { players } = desk.sheet;
  const owner = players.findIndex(({ duet }) => duet?.includes(id));
  const onclick = () => {
    if (owner >= 0) {
      const rest = players[owner].duet?.filter((other) => other !== id);
      players[owner].duet = rest?.length ? rest : undefined;
    }
    const next = players[owner + 1];
    if (next) next.duet = [...(next.duet ?? []), id];
    desk.rebuilt();
  };
  const whose = owner < 0 ? t("free") : desk.name(owner);
  const vars = {
    "--row": row,
    "--column": 2 * column - (row % 2),
    "--tint": `var(--${habitat})`,
    "--wash": `var(--${habitat}-wash)`,
  };
  return h(
    "button",
    { key: `space ${id}`, vars, "aria-label": t("space", { row, column, text, whose }), onclick },
    owner < 0 ? picture(symbol) : token(owner),
  );
}

/** @param {MapSpace["symbol"]} symbol */
function picture({ kind, nest, food, side, min }) {
  if (kind === "beak") return glyph(side === "left" ? "back" : "next");
  if (kind === "wingspan") return min ? "50+" : "<50";
  return icon(`${nest ?? food}`);
}
