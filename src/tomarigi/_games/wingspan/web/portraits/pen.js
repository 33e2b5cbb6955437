// Turns shapes into SVG, and fits what it has drawn to the picture.

import { svg } from "../../../shared/dom.js";
import { paint } from "./colours.js";
import { curve, GRAIN } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

const [WIDTH, HEIGHT, MARGIN] = [120, 100, 2];
const INK = "#2c2420";

/** @param {Point[][]} shapes */
const outlines = (shapes) => shapes.map((shape) => curve(shape, true)).join("");

export class Pen {
  #drawing = svg("g", { "stroke-linecap": "round", "stroke-linejoin": "round" });
  #layer = this.#drawing;
  #bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  /** @type {Point[][]} */
  #silhouette = [];

  /**
   * @param {Point[][]} shapes
   * @param {string} colour
   * @param {{ edge?: string, width?: number, opacity?: number }} [options]
   */
  fill(shapes, colour, { edge, width = 0.4, opacity } = {}) {
    const stroke = edge && { stroke: paint(edge), "stroke-width": width * GRAIN };
    this.#add(shapes, { d: outlines(shapes), fill: paint(colour), opacity, ...stroke });
  }

  /**
   * A patch of plumage, whose edge melts into its neighbours.
   * @param {Point[][]} shapes
   * @param {string} colour
   * @param {number} softness
   */
  wash(shapes, colour, softness) {
    const [d, stroke] = [outlines(shapes), paint(colour)];
    const soft = { d, stroke, "stroke-opacity": 0.28 };
    if (softness > 1)
      this.#add(shapes, { ...soft, fill: "none", "stroke-width": (softness / 2) * GRAIN });
    this.#add(shapes, { ...soft, fill: stroke, "stroke-width": softness * GRAIN });
  }

  /**
   * @param {Point[][]} lines
   * @param {string} colour
   * @param {number} width
   * @param {number} [opacity]
   */
  stroke(lines, colour, width, opacity) {
    const d = lines.map((line) => curve(line, false)).join("");
    this.#add(lines, {
      d,
      fill: "none",
      stroke: paint(colour),
      "stroke-width": width * GRAIN,
      opacity,
    });
  }

  /**
   * Lights a shape from above and inks its edge, so that a white bird shows on white.
   * @param {Point[]} shape
   */
  model(shape) {
    const ink = { stroke: INK, "stroke-width": 0.6 * GRAIN, "stroke-opacity": 0.6 };
    this.#add([shape], { d: curve(shape, true), fill: "url(#light)", ...ink });
    this.rim([shape]);
  }

  /**
   * Puts a pale rim behind these shapes, so that a black bird shows on black.
   * @param {Point[][]} shapes
   */
  rim(shapes) {
    this.#silhouette.push(...shapes);
  }

  /**
   * Keeps whatever `draw` draws inside the outline. A picture has one such outline.
   * @param {Point[]} outline
   * @param {() => void} draw
   */
  inside(outline, draw) {
    this.#layer = svg("g", { "clip-path": "url(#body)" });
    const clip = svg("clipPath", { id: "body" }, svg("path", { d: curve(outline, true) }));
    this.#drawing.append(clip, this.#layer);
    draw();
    this.#layer = this.#drawing;
  }

  /**
   * The finished picture.
   * @param {boolean} mirrored
   */
  picture(mirrored) {
    const { left, right, top, bottom } = this.#bounds;
    const scale = Math.min(
      (WIDTH - 2 * MARGIN) / (right - left),
      (HEIGHT - 2 * MARGIN) / (bottom - top),
    );
    const across = mirrored ? -scale : scale;
    const shift = [WIDTH - (left + right) * across, HEIGHT - (top + bottom) * scale];
    const matrix = [across / GRAIN, 0, 0, scale / GRAIN, shift[0] / 2, shift[1] / 2].map((n) =>
      n.toFixed(4),
    );
    this.#drawing.setAttribute("transform", `matrix(${matrix.join(" ")})`);
    const rim = {
      fill: "none",
      stroke: "#fffaf0",
      "stroke-width": 2 * GRAIN,
      "stroke-opacity": 0.55,
    };
    this.#drawing.prepend(svg("path", { d: outlines(this.#silhouette), ...rim }));
    const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true };
    return svg("svg", frame, light(), this.#drawing);
  }

  /**
   * @param {Point[][]} shapes
   * @param {Record<string, unknown>} attributes
   */
  #add(shapes, attributes) {
    if (this.#layer === this.#drawing) shapes.forEach((shape) => this.#reach(shape));
    this.#layer.append(svg("path", attributes));
  }

  /** @param {Point[]} shape */
  #reach(shape) {
    const bounds = this.#bounds;
    for (const point of shape) {
      bounds.left = Math.min(bounds.left, point[0]);
      bounds.right = Math.max(bounds.right, point[0]);
      bounds.top = Math.min(bounds.top, point[1]);
      bounds.bottom = Math.max(bounds.bottom, point[1]);
    }
  }
}

function light() {
  /** @type {(offset: number, colour: string, opacity: number) => SVGElement} */
  const stop = (offset, colour, opacity) =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
  return svg(
    "radialGradient",
    { id: "light", cx: 0.68, cy: 0.22, r: 0.85 },
    stop(0, "#fffbea", 0.13),
    stop(0.45, "#fffbea", 0),
    stop(0.5, "#2a2233", 0),
    stop(1, "#2a2233", 0.24),
  );
}
