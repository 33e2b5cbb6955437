// The pictures on the components: hens, the coop, the rooster token, eggs and medals.

import { svg } from "../../shared/dom.js";
import { BREEDS } from "./breeds.js";

/** @import { Breed } from "./breeds.js" */

const MARK_STEP = { x: 9, y: 7.5 };

/**
 * @param {string} name
 * @param {string} viewBox
 * @param {[part: string, path: string][]} shapes
 */
function picture(name, viewBox, shapes) {
  return svg(
    "svg",
    { class: `art ${name}`, viewBox, "aria-hidden": true },
    shapes.map(([part, d]) => svg("path", { class: part, d })),
  );
}

/**
 * Staggered rows of a breed's feather mark.
 * @param {Breed} breed
 */
function plumage({ mark, marked: [x, y, rx, ry] }) {
  let path = "";
  for (let row = -2; row <= 2; row++) {
    for (let column = -4; column <= 4; column++) {
      const dx = (column + (row % 2) / 2) * MARK_STEP.x;
      const dy = row * MARK_STEP.y;
      if (Math.hypot(dx / rx, dy / ry) <= 1) path += `M${x + dx} ${y + dy}${mark}`;
    }
  }
  return path;
}

/** @param {string} colour */
export function henArt(colour) {
  const breed = BREEDS[colour];
  const [x, y] = breed.eye;
  return picture("art-hen", "0 0 100 100", [
    ["beak", `M${x + 4} ${y - 3}l11 4-11 4z`],
    ...breed.shapes,
    ["marks", plumage(breed)],
    ["eye", `M${x} ${y - 2}a2 2 0 1 0 .01 0z`],
  ]);
}

export function coopArt() {
  return picture("art-coop", "0 0 100 100", [
    ["posts", "M29 72v16M71 72v16M52 72l16 17"],
    ["wall", "M24 44l26-22 26 22v30H24z"],
    ["planks", "M24 54h52M24 64h52M26 44h48"],
    ["door", "M41 74V58a9 9 0 0 1 18 0v16z"],
    ["roof", "M13 46l37-32 37 32-6 6-31-27-31 27z"],
  ]);
}

export function roosterArt() {
  return picture("art-rooster", "0 0 100 100", [
    ["disc", "M50 3a47 47 0 1 0 .01 0z"],
    [
      "bird",
      "M46 52C42 28 18 26 15 50q5-7 10-6-9 8-6 20 4-8 10-8 2 14 17 18v8h-5v4h22v-4h-8v-8c13-3 20-12 19-24l-1-7q6-2 2-9l8-3-8-4 2-9-6 2-3-7-4 6-6-2 1 8c-5 8-1 22-13 27z",
    ],
  ]);
}

export function eggArt() {
  return picture("art-egg", "0 0 16 20", [["", "M8 1c4 0 7 7 7 11a7 7 0 0 1-14 0C1 8 4 1 8 1z"]]);
}

export function medalArt() {
  return picture("art-medal", "0 0 16 20", [
    ["ribbon", "M4 10l-2 9 4-1 2-4 2 4 4 1-2-9z"],
    ["gold", "M8 1a6.5 6.5 0 1 0 .01 0zM8 4.5a3 3 0 1 0 .01 0z"],
  ]);
}

export function crownArt() {
  return picture("art-crown", "0 0 16 13", [["", "M1 2l4 4 3-6 3 6 4-4-2 10H3z"]]);
}
