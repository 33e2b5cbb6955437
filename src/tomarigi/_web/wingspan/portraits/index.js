/** The picture on a bird card. */

const SVG = "http://www.w3.org/2000/svg";

const PERCHED_BIRD = [
  "M8 84l27-23c5-17 17-27 33-30 2-19 26-21 32-5l12 5-12 5c3 27-14 42-42 39-6 0-11-1-16-3L14 89z",
  "M62 72h2l3 15h-2zM73 72h2l2 14h-2z",
  "M30 90c22-4 50-6 80-5v3c-30-1-58 1-80 4z",
].join("");

/**
 * Draws a bird on a transparent 120 by 100 ground.
 * @param {string} birdId
 * @returns {SVGElement}
 */
export function portrait(birdId) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 120 100");
  picture.setAttribute("aria-hidden", "true");
  picture.dataset.portrait = birdId;
  const outline = document.createElementNS(SVG, "path");
  outline.setAttribute("d", PERCHED_BIRD);
  outline.setAttribute("fill", "#77705f");
  picture.append(outline);
  return picture;
}
