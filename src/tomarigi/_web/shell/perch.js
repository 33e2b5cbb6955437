// The project's emblem: a small bird on a twig. `--plumage` colours it.

import { svg } from "../shared/dom.js";

/** @type {[string, string][]} */
const PARTS = [
  ["twig", "M6 89q44-10 84-7t64-8M112 82q12 3 20 12M34 84q-3-9-11-14"],
  [
    "leaf",
    "M138 79q0-15 15-19 1 15-15 19zM126 89q14-3 21 8-14 4-21-8zM26 73Q11 73 8 59q15 0 18 14z",
  ],
  ["legs", "M80 68l2 14M90 67l1 15"],
  ["beak", "M110 21l12 4-12 4z"],
  [
    "body",
    "M32 70l25-20c9-8 18-14 23-23 4-10 10-15 18-14 9 1 14 8 13 17 3 22-8 41-29 41-8 0-15-3-20-9L36 76z",
  ],
  ["breast", "M111 30c3 22-8 41-29 41-5 0-10-1-14-4 16-3 25-12 28-27 2-7 8-10 15-10z"],
  ["wing", "M52 61c12-9 20-23 30-24 7 0 10 5 8 11-4 11-21 14-38 13z"],
  ["eye", "M101 20a2.3 2.3 0 1 0 .01 0z"],
];

export function perch() {
  return svg(
    "svg",
    { class: "perch", viewBox: "0 6 160 96", "aria-hidden": true },
    PARTS.map(([part, d]) => svg("path", { class: `perch-${part}`, d })),
  );
}
