// The score pad as a picture, to share or to save.

import { h } from "../shared/dom.js";
import { language } from "../shared/i18n.js";
import { figure } from "./fields.js";
import { t } from "./words.js";

/**
 * @typedef {object} Pad
 * @property {string} game its id
 * @property {string} title
 * @property {Date} day
 * @property {string[]} names
 * @property {{ name: string, points: number[] }[]} rows
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {string} [verdict]
 */

// On paper, whichever theme the page has.
const INK = { text: "#2b2820", soft: "#5c5544", line: "#cfc2a4", accent: "#2f6150" };
const PAPER = { sheet: "#f7f1e2", stripe: "#fffcf4" };
const [MARGIN, LABELS, ROW, HEAD, FOOT, SHARPNESS] = [24, 176, 44, 84, 84, 2];

/** @param {Pad} pad */
function draw({ title, day, names, rows, totals, winners, verdict }) {
  const column = Math.max(84, 300 / names.length);
  const width = 2 * MARGIN + LABELS + column * names.length;
  const bottom = HEAD + ROW * (rows.length + 2);
  const words = rows.map(({ name, points }) => `${name}: ${points.join(", ")}`);
  const label = [names.join(", "), ...words, `${t("total")}: ${totals.join(", ")}`].join(". ");
  const size = { width: width * SHARPNESS, height: (bottom + FOOT) * SHARPNESS };
  const canvas = h("canvas", { ...size, role: "img", "aria-label": label });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.documentElement);
  const [serif, sans] = ["--serif", "--sans"].map((name) => style.getPropertyValue(name));

  /** @type {(colour: string, x: number, y: number, across: number, down: number) => void} */
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  /**
   * Text that is too long is narrowed a little, and then cut short.
   * @type {(text: string, x: number, y: number, room: number, look: object) => void}
   */
  const write = (text, x, y, room, look) => {
    Object.assign(pen, { fillStyle: INK.text, textAlign: "center", textBaseline: "middle" }, look);
    const letters = [...text];
    while (pen.measureText(letters.join("")).width > 1.4 * room) letters.splice(-2, 2, "…");
    pen.fillText(letters.join(""), x, y, room);
  };
  /** @type {(line: number, name: string, cells: unknown[], font: string, won?: number[]) => void} */
  const row = (line, name, cells, font, won = []) => {
    const top = HEAD + ROW * line;
    const heading = { font: `600 15px ${sans}`, textAlign: "left", fillStyle: INK.soft };
    write(name, MARGIN + 8, top + ROW / 2, LABELS - 12, heading);
    cells.forEach((cell, side) => {
      const left = MARGIN + LABELS + column * side;
      if (won.includes(side)) fill(INK.accent, left + 4, top + 4, column - 8, ROW - 4);
      const fillStyle = won.includes(side) ? PAPER.stripe : INK.text;
      const text = typeof cell === "number" ? figure(cell) : `${cell}`;
      write(text, left + column / 2, top + ROW / 2 + 2, column - 8, { font, fillStyle });
    });
  };

  pen.scale(SHARPNESS, SHARPNESS);
  fill(PAPER.sheet, 0, 0, width, bottom + FOOT);
  fill(INK.accent, 0, 0, width, 6);
  const inner = width - 2 * MARGIN;
  write(title, width / 2, 40, inner, { font: `700 26px ${serif}` });
  const date = day.toLocaleDateString(language(), { dateStyle: "long" });
  write(date, width / 2, 68, inner, { font: `14px ${sans}`, fillStyle: INK.soft });
  row(0, "", names, `700 16px ${sans}`);
  rows.forEach(({ name, points }, index) => {
    if (index % 2 === 0) fill(PAPER.stripe, MARGIN, HEAD + ROW * (index + 1), inner, ROW);
    row(index + 1, name, points, `20px ${serif}`);
  });
  for (const line of [1, rows.length + 1]) fill(INK.line, MARGIN, HEAD + ROW * line, inner, 2);
  row(rows.length + 1, t("total"), totals, `700 24px ${serif}`, winners);
  write(verdict ?? "", width / 2, bottom + 32, inner, { font: `700 19px ${serif}` });
  write("Tomarigi 止まり木", width / 2, bottom + 64, inner, {
    font: `12px ${sans}`,
    fillStyle: INK.soft,
  });
  return canvas;
}

/**
 * The picture, and the buttons that pass it on. A browser offers its share menu only on HTTPS.
 * @param {Pad} pad
 * @param {HTMLElement[]} more other buttons
 */
export function padPicture(pad, ...more) {
  const canvas = draw(pad);
  const name = `${pad.game}-${pad.day.toLocaleDateString("sv")}.png`;
  const buttons = h("div", { class: "pad-buttons" }, more);
  canvas.toBlob((blob) => {
    if (!blob) return;
    const files = [new File([blob], name, { type: blob.type })];
    // Closing the menu without choosing is a rejection.
    const onclick = () => navigator.share({ files }).catch(() => {});
    const share = h(
      "button",
      { class: "button primary", key: "share picture", onclick },
      t("share"),
    );
    const link = { class: "button", key: "save picture", href: URL.createObjectURL(blob) };
    buttons.prepend(h("a", { ...link, download: name }, t("savePicture")));
    if (navigator.canShare?.({ files })) buttons.prepend(share);
  });
  return h("div", { class: "pad-picture" }, canvas, buttons);
}
