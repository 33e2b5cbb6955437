// A barnyard: its cards on a grid, with each group outlined.

import { h, svg } from "../../shared/dom.js";
import { crownArt, roosterArt } from "./art.js";
import { cardFace, cardLabel } from "./card.js";
import { t } from "./words.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Catalogue, Cell, Player } from "./types.js" */
/** @typedef {Pick<Player, "yard" | "groups" | "rooster">} Yard */
/** @typedef {{ view: { players: Yard[], seat?: number | null }, catalogue: Catalogue }} Yards */

const OUTLINE_INSET = 0.022;
const BLOCKS = [
  [1, 2],
  [2, 1],
  [2, 2],
];

/**
 * @param {Yards} scene
 * @param {number} seat
 * @param {object} [extras]
 * @param {Cell[]} [extras.open] empty cells to make room for
 * @param {(cell: Cell) => Child} [extras.target] what to lay over a cell
 */
export function yard(scene, seat, { open = [], target } = {}) {
  const player = scene.view.players[seat];
  const cells = [...player.yard, ...open].sort((a, b) => a.row - b.row || a.column - b.column);
  if (!cells.length) return h("span", { class: "hens-ground" });
  const top = cells[0].row;
  const left = Math.min(...cells.map(({ column }) => column));
  const rows = Math.max(...cells.map(({ row }) => row)) - top + 1;
  const columns = Math.max(...cells.map(({ column }) => column)) - left + 1;
  return h(
    "span",
    { class: "hens-ground" },
    h(
      "span",
      { class: "hens-grid", vars: { "--rows": rows, "--columns": columns } },
      svg(
        "svg",
        { class: "hens-groups", viewBox: `${left} ${top} ${columns} ${rows}`, "aria-hidden": true },
        outlines(player),
      ),
      cells.map((cell) =>
        h(
          "span",
          {
            class: "hens-cell",
            key: `ground ${seat} ${cell.cell}`,
            vars: { "--row": cell.row - top + 1, "--column": cell.column - left + 1 },
          },
          placedCard(scene, seat, cell.cell),
          target?.(cell),
        ),
      ),
    ),
  );
}

/**
 * @param {Yards} scene
 * @param {number} seat
 * @param {string} cell
 */
function placedCard({ view, catalogue }, seat, cell) {
  const player = view.players[seat];
  const placed = player.yard.find((other) => other.cell === cell);
  if (!placed) return null;
  const largest = player.groups.find((group) => group.largest && group.cells[0] === cell);
  // The keyboard reads one's own barnyard card by card.
  const tabindex = seat === view.seat ? -1 : null;
  const card = cardLabel(placed.card, catalogue);
  const label = [
    t(player.rooster === cell ? "cellWithRooster" : "cell", { cell, card }),
    largest && t("largestGroup", { size: largest.size, eggs: largest.eggs }),
  ];
  return h(
    "span",
    { class: "hens-placed", role: "img", tabindex, title: label.filter(Boolean).join("\n") },
    cardFace(placed.card, catalogue, `yard ${seat} ${cell}`),
    largest && h("span", { class: "hens-largest" }, crownArt(), largest.eggs),
    player.rooster === cell && roosterArt(),
  );
}

/**
 * A patch behind each group: one rounded block for every two or four of its cards that adjoin.
 * @param {Yard} player
 */
function outlines({ yard, groups }) {
  return groups.map(({ colour, cells }) => {
    const members = yard.filter(({ cell }) => cells.includes(cell));
    const blocks = members.flatMap(({ row, column }) =>
      BLOCKS.filter(([width, height]) => {
        const inside = members.filter(
          (other) =>
            other.row >= row &&
            other.row < row + height &&
            other.column >= column &&
            other.column < column + width,
        );
        return inside.length === width * height;
      }).map(([width, height]) =>
        svg("rect", {
          x: column + OUTLINE_INSET,
          y: row + OUTLINE_INSET,
          width: width - 2 * OUTLINE_INSET,
          height: height - 2 * OUTLINE_INSET,
          rx: 0.11,
        }),
      ),
    );
    return svg("g", { class: `breed-${colour}` }, blocks);
  });
}
