// Curves through points, and the frames that let one shape fit birds of every build.

/** @typedef {[x: number, y: number, corner?: boolean]} Point */
/** @typedef {(point: Point) => Point} Frame */

/**
 * Reads "0,0 5,2 9,0!", where "!" marks a corner.
 * @param {string} text
 * @returns {Point[]}
 */
export function points(text) {
  return text.split(" ").map((pair) => {
    const [x, y] = pair.split(",").map(parseFloat);
    return [x, y, pair.endsWith("!")];
  });
}

/**
 * Reads several shapes, parted by " / ", into a frame.
 * @param {string} text
 * @param {Frame} frame
 */
export function shapes(text, frame) {
  return text.split(" / ").map((shape) => points(shape).map(frame));
}

/** Path data counts in whole tenths of a unit, which are short to write and quick to read. */
export const GRAIN = 10;

/**
 * Path data for a smooth Bézier curve through the points.
 * @param {Point[]} line
 * @param {boolean} closed
 */
export function curve(line, closed) {
  const count = line.length;
  /** @param {number} i */
  const at = (i) => line[closed ? (i + count) % count : Math.max(0, Math.min(count - 1, i))];
  let data = `M${step([0, 0], line[0])}`;
  for (let i = 0; i < (closed ? count : count - 1); i++) {
    const from = at(i);
    const to = at(i + 1);
    if (count === 2 || (from[2] && to[2])) {
      data += `l${step(from, to)}`;
    } else {
      const out = handle(at(i - 1), from, to);
      const back = handle(at(i + 2), to, from);
      data += `c${step(from, out)} ${step(from, back)} ${step(from, to)}`;
    }
  }
  return closed ? `${data}z` : data;
}

/** @type {(from: Point, to: Point) => string} */
function step(from, to) {
  const x = Math.round(to[0] * GRAIN) - Math.round(from[0] * GRAIN);
  const y = Math.round(to[1] * GRAIN) - Math.round(from[1] * GRAIN);
  return `${x} ${y}`;
}

/**
 * The control point by which a curve leaves `point` for `after`.
 * @type {(before: Point, point: Point, after: Point) => Point}
 */
function handle(before, point, after) {
  if (point[2]) return point;
  const reach = (distance(point, after) * 0.35) / (distance(before, after) || 1);
  return [point[0] + (after[0] - before[0]) * reach, point[1] + (after[1] - before[1]) * reach];
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/**
 * The point that lies `index` points along a smooth line; the index may be a fraction.
 * @param {Point[]} line
 * @param {number} index
 * @returns {Point}
 */
export function along(line, index) {
  const last = line.length - 1;
  const i = Math.max(0, Math.min(last - 1, Math.floor(index)));
  const t = index - i;
  if (t < 0 || t > 1) return between(line[i], line[i + 1], t);
  const before = line[Math.max(0, i - 1)];
  const after = line[Math.min(last, i + 2)];
  /** @param {0 | 1} axis */
  const spline = (axis) => {
    const [a, b, c, d] = [before[axis], line[i][axis], line[i + 1][axis], after[axis]];
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
  return [spline(0), spline(1)];
}

/**
 * A frame with its origin at a point, turned clockwise and enlarged.
 * @param {Point} origin
 * @returns {Frame}
 */
export function placed([left, top], degrees = 0, scale = 1) {
  const cos = Math.cos((degrees * Math.PI) / 180) * scale;
  const sin = Math.sin((degrees * Math.PI) / 180) * scale;
  return ([x, y, corner]) => [left + x * cos - y * sin, top + x * sin + y * cos, corner];
}

/**
 * A frame in which x runs 0 to 100 from root to tip, and y runs -50 to 50 across the width.
 * @param {Point} root
 * @param {Point} tip
 * @param {number} width
 * @returns {Frame}
 */
export function stretched(root, tip, width) {
  const [dx, dy] = [(tip[0] - root[0]) / 100, (tip[1] - root[1]) / 100];
  const across = width / distance(root, tip);
  return ([x, y, corner]) => [
    root[0] + x * dx + y * dy * across,
    root[1] + x * dy - y * dx * across,
    corner,
  ];
}

/**
 * @param {Point} centre
 * @param {number} width half of it
 * @returns {Point[]}
 */
export function oval([x, y], width, height = width) {
  const count = width > 5 ? 16 : 6;
  const step = (2 * Math.PI) / count;
  return times(count, (i) => [x + width * Math.cos(i * step), y + height * Math.sin(i * step)]);
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number, share: number) => T} make `share` runs from 0 to 1
 */
export function times(count, make) {
  const made = [];
  for (let i = 0; i < count; i++) made.push(make(i, i / Math.max(1, count - 1)));
  return made;
}

/**
 * A number from -1 to 1 that looks like chance, but is the same on every drawing.
 * @param {number} seed
 */
export function scatter(seed) {
  return (Math.sin(seed * 127.1 + 3.7) * 437.585) % 1;
}
