// Puts a bird together, from the perch behind it to the light in its eye.

import { darker } from "./colours.js";
import { drawBill, drawCrest, drawEye, drawFullFace, drawOwlFace, drawOrnaments } from "./face.js";
import { drawFoldedWing, drawSpreadWing, drawTail } from "./feathers.js";
import { drawChick, drawFinery, drawSpray, drawTrain } from "./finery.js";
import { along, between, distance, oval, placed, points, shapes, stretched } from "./geometry.js";
import { drawPlumage } from "./marks.js";
import { Pen } from "./pen.js";
import { drawPerch, drawReeds } from "./perches.js";

/** @import { Frame, Point } from "./geometry.js" */
/** @import { Species } from "./species.js" */

/**
 * A bird in its pose.
 * @typedef {object} Figure
 * @property {Point[]} outline of head, neck and body
 * @property {(text: string) => Point[]} place reads points of the plan
 * @property {Frame} head the skull has radius 10 here, and the bill starts at 9,0
 * @property {(text: string) => Point[][]} onHead lays shapes on each side of the head that shows
 * @property {number} headScale
 * @property {Frame} skin x: 0 nape, 1 neck's base, 2 breast, 3 belly, 4 vent, 5 tail;
 *   y: 0 along the back to 1 along the front
 */

/** Each runs from the throat, over the crown, to the nape. */
const SKULLS = {
  round: "7,7.8 9,3 9.2,-2.6 5.4,-7.2 -1,-9 -7.6,-6.2 -11,1",
  flat: "6.4,8 9,3.4 9.8,-3.4 5,-6.8 -2,-7.8 -8.4,-5.2 -11.4,1",
  slim: "1.4,7.4 9.4,3.4 9.8,-2.6 4,-6.6 -3,-7.8 -8.8,-4.6 -10.6,2",
  owl: "10,6 10.8,0 9,-6 0,-9 -8.6,-6.4 -11,0 -11,5",
  full: "9,6.4 10.2,0 7.6,-6.6 0,-9.4 -7.6,-6.6 -10.2,0 -10.4,5",
};

/**
 * @param {Species} species
 * @param {string} beak for "none" the bird looks at us; for "both" its chick looks the other way
 */
export function drawBird(species, beak) {
  const { plan, get } = species;
  const pen = new Pen();
  const legs = plan.legs ? shapes(plan.legs[0], ([x, y]) => [x, y, true]) : [];
  const feet = legs.map((leg) => leg[leg.length - 1]);
  const stand = plan.stand ? points(plan.stand)[0] : between(feet[0], feet[feet.length - 1], 0.5);
  const fullFace = beak === "none" && plan.skull !== "owl";
  const figure = pose(species, fullFace);
  const afloat = get("on")[0] === "water";

  if (get("reeds").length) drawReeds(pen, stand);
  if (!afloat) drawPerch(pen, species, stand);
  if (plan.spread) drawSpreadWing(pen, species, figure, plan.spread[0], true);
  drawTrain(pen, species, figure);
  drawLegs(pen, species, legs);
  drawTail(pen, species, figure);
  if (beak === "both") drawChick(pen, species, figure);
  drawSpray(pen, species, figure);
  drawCrest(pen, species, figure);
  pen.inside(figure.outline, () => drawPlumage(pen, species, figure));
  pen.model(figure.outline);
  drawCrest(pen, species, figure, true);
  if (plan.wing) drawFoldedWing(pen, species, figure, plan.wing);
  if (plan.spread) drawSpreadWing(pen, species, figure, plan.spread[1], false);
  drawFinery(pen, species, figure);
  drawOrnaments(pen, species, figure);
  if (plan.skull === "owl") {
    drawOwlFace(pen, species, figure);
  } else if (fullFace) {
    drawFullFace(pen, species, figure);
  } else {
    drawBill(pen, species, figure);
    drawEye(pen, species, figure);
  }
  if (afloat) drawPerch(pen, species, stand);
  return pen.picture(beak === "left");
}

/**
 * @param {Species} species
 * @param {boolean} fullFace
 * @returns {Figure}
 */
function pose({ plan, get }, fullFace) {
  const [lean, look] = ["lean", "look"].map((name) => Number(get(name)[0] ?? 0));
  const hip = plan.legs ? points(plan.legs[0])[0] : points(plan.back)[2];
  const turn = placed(hip, lean);
  /** @type {Frame} */
  const leaning = ([x, y, corner]) => turn([x - hip[0], y - hip[1], corner]);
  /** @param {string} text */
  const place = (text) => points(text).map(leaning);

  const [x, y, radius, degrees] = plan.head;
  const head = placed(leaning([x, y]), fullFace ? 0 : degrees + look + lean / 2, radius / 10);
  /** @param {string} text */
  const onHead = (text) => (fullFace ? bothSides(text, head) : shapes(text, head));
  const skull = points(SKULLS[fullFace ? "full" : (plan.skull ?? "round")]).map(head);
  const back = [skull[skull.length - 1], ...place(plan.back)];
  const front = [skull[0], ...place(plan.front)];
  const neck = back.length - 5;
  /** @type {Frame} */
  const skin = ([length, girth, corner]) => {
    const index = length < 1 ? length * neck : length - 1 + neck;
    const [left, top] = between(along(back, index), along(front, index), girth);
    return [left, top, corner];
  };
  const vent = between(back[back.length - 1], front[front.length - 1], 0.85);
  const coverts = plan.tail ? [underTail(vent, place(plan.tail[0]))] : [];
  const outline = [...skull, ...back.slice(1), ...coverts, ...front.slice(1).reverse()];
  return { outline, place, head, onHead, headScale: radius / 10, skin };
}

/**
 * Shapes of a head in profile, as they look from in front.
 * @type {(text: string, head: Frame) => Point[][]}
 */
function bothSides(text, head) {
  /** @param {number} side */
  const on = (side) =>
    shapes(text, ([x, y, corner]) =>
      head([side * Math.max(0, Math.min(11.5, (9 - x) * 0.78)), y, corner]),
    );
  // Where shapes of opposite winding overlap, they leave a hole.
  return [...on(1), ...on(-1).map((shape) => shape.reverse())];
}

/**
 * Where the body ends, a little way along the tail.
 * @type {(vent: Point, tail: Point[]) => Point}
 */
function underTail([x, y], [root, tip]) {
  const reach = Math.min(0.22, 7 / distance(root, tip));
  return [x + (tip[0] - root[0]) * reach, y + (tip[1] - root[1]) * reach, true];
}

/**
 * @param {Pen} pen
 * @param {Species} species
 * @param {Point[][]} legs
 */
function drawLegs(pen, { plan, below, get }, legs) {
  if (!plan.legs) return;
  const width = plan.legs[1];
  const [colour, toeColour = colour] = get("legs");
  const [perch] = get("on");
  const gripping = ["twig", "bough", "pine", "berries", "blossom", "reed", "wire"].includes(perch);
  const toes = gripping
    ? "0,-1 2.4,-.6 3.2,1.8 / 0,-1 .6,.4 .6,2.4 / 0,-1 -2.4,0 -2.6,2"
    : "0,0 3,-.2 6,.4 / 0,0 2.4,1 4.4,1.8 / 0,0 -2.6,.6";
  legs.forEach((leg, i) => {
    const shade = i === 0 && legs.length > 1 ? 0.22 : 0;
    const foot = placed(leg[leg.length - 1], perch === "trunk" ? -68 : 0, 0.6 + width / 4);
    pen.stroke([leg], "white", width + 0.9, 0.3);
    pen.stroke([leg], darker(colour, shade + 0.12), width);
    if (perch !== "shallows") pen.stroke(shapes(toes, foot), darker(toeColour, shade), width * 0.7);
    if (leg.length > 2) pen.fill([oval(leg[1], width * 0.72)], darker(colour, shade + 0.12));
    const knee = between(leg[0], leg[1], plan.skull === "slim" ? 0.45 : 0.95);
    const thigh = shapes(
      "-30,-50! 50,-32 100,-13! 100,13! 50,32 -30,50!",
      stretched(leg[0], knee, width * 4.6),
    );
    const feathers = darker(get("thighs")[0] ?? get("belly")[0] ?? below, shade / 2 + 0.16);
    pen.fill(thigh, feathers, { edge: darker(feathers, 0.2), width: 0.3 });
  });
}
