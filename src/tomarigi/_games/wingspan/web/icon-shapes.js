/** The drawings of the icon set, each on a 24 by 24 grid. */

/** @typedef {Record<string, string | number>} Shape The attributes of one SVG path. */

/** @type {(d: string, colour: string) => Shape} */
const fill = (d, colour) => ({ d, fill: colour });

/** @type {(d: string, colour: string, width?: number) => Shape} */
const line = (d, colour, width = 1.6) => ({
  d,
  fill: "none",
  stroke: colour,
  "stroke-width": width,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
});

/** @type {(d: string, colour: string, edge: string, width?: number) => Shape} */
const edged = (d, colour, edge, width = 1.2) => ({ ...line(d, edge, width), fill: colour });

/** @type {(x: number, y: number, r: number) => string} */
const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const DISC = circle(12, 12, 11.6);
const TILE =
  "M5 .8h14A4.2 4.2 0 0 1 23.2 5v14a4.2 4.2 0 0 1-4.2 4.2H5A4.2 4.2 0 0 1 .8 19V5A4.2 4.2 0 0 1 5 .8z";
const CARD = "M6.5 2h11A2 2 0 0 1 19.5 4v16a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z";
const EGG = "M12 2c4.2 0 7.8 7 7.8 12.2a7.8 7.8 0 0 1-15.6 0C4.2 9 7.8 2 12 2z";
const CREAM = "#fffaf0";
const TWIG = "#7a5230";
const SHELL = "#cfe6e4";
const INK = "currentColor";
const HEAD = [
  edged("M10 5.5L23.4 12 10 18.5z", "#f0961e", "#6b4310", 0.8),
  fill(circle(7, 12, 6.8), "#3f4a52"),
  fill(circle(8.6, 10.4, 1.6), CREAM),
];

/** @type {Record<string, Shape[]>} */
export const SHAPES = {
  invertebrate: [
    fill(DISC, "#5b8a2e"),
    line("M5.6 15.8c1.2.6 2.3.3 2.9-1.6.9-3.2 3.4-3.4 4.2-.4.7 2.6 3.2 2.2 3.9-2.4", CREAM, 3.3),
    fill(circle(16.8, 9.7, 2.5), CREAM),
    line("M16 7.4l-.9-2M17.8 7.5l.8-1.7", CREAM, 0.9),
    fill(circle(17.5, 9.4, 0.65), "#2f4d14"),
  ],
  seed: [
    fill(DISC, "#e2ac35"),
    line("M12 20.5V9", "#63400c", 1.2),
    fill("M12 3.2c1.9 1.8 1.9 4 0 5.8-1.9-1.8-1.9-4 0-5.8z", "#63400c"),
    ...[0, 4.6].flatMap((y) => [
      fill(`M11.5 ${12.9 + y}c-3-.2-4.5-1.9-4.5-4.8 3 .2 4.5 1.9 4.5 4.8z`, "#63400c"),
      fill(`M12.5 ${12.9 + y}c3-.2 4.5-1.9 4.5-4.8-3 .2-4.5 1.9-4.5 4.8z`, "#63400c"),
    ]),
  ],
  fish: [
    fill(DISC, "#2c77a8"),
    fill(
      "M3.6 12c3-5.2 8.8-5.4 12.6-1.3l3.9-2.9c-.9 2.8-.9 5.6 0 8.4l-3.9-2.9C12.4 17.4 6.6 17.2 3.6 12z",
      CREAM,
    ),
    fill(circle(7.2, 11.3, 0.9), "#17486a"),
    line("M9.6 9.7c.9 1.5.9 3.1 0 4.6", "#2c77a8", 0.9),
  ],
  fruit: [
    fill(DISC, "#bd3a45"),
    line("M8.5 13c.8-3.4 2.4-5.8 4.6-7.6.2 3 1 5.4 2.4 7.8", CREAM, 1.1),
    fill("M13 5.6c2-1.3 4-.9 5.3.9-2 1.2-3.9.9-5.3-.9z", CREAM),
    fill(circle(8.2, 15, 3.2), CREAM),
    fill(circle(15.6, 15.4, 3.2), CREAM),
  ],
  rodent: [
    fill(DISC, "#75685f"),
    fill("M3.4 14.4l4.2-3.6c4-4.2 10.6-2.8 10.6 2.8 0 1.3-.6 2-1.8 2H6z", CREAM),
    edged(circle(9, 8.9, 2.3), CREAM, "#75685f", 0.7),
    line("M17.6 14.4c2.8 1 1.6 4-1.2 4h-4.6", CREAM, 1),
    fill(circle(7.2, 13, 0.7), "#3b322c"),
  ],
  nectar: [
    fill(DISC, "#b8428a"),
    ...[0, 72, 144, 216, 288].map((degrees) => ({
      ...fill("M12 11c-3.4-2.4-3.2-6.4 0-7.8 3.2 1.4 3.4 5.4 0 7.8z", CREAM),
      transform: `rotate(${degrees} 12 12)`,
    })),
    edged(circle(12, 12, 2.2), "#f3c64f", "#b8428a", 0.9),
  ],
  wild: [
    fill("M12 12V.4a11.6 11.6 0 0 1 11 8z", "#5b8a2e"),
    fill("M12 12l11-3.6a11.6 11.6 0 0 1-4.2 13z", "#e2ac35"),
    fill("M12 12l6.8 9.4a11.6 11.6 0 0 1-13.6 0z", "#2c77a8"),
    fill("M12 12l-6.8 9.4A11.6 11.6 0 0 1 1 8.4z", "#bd3a45"),
    fill("M12 12L1 8.4A11.6 11.6 0 0 1 12 .4z", "#75685f"),
    fill(circle(12, 12, 4.6), CREAM),
  ],
  free: [line(circle(12, 12, 8.5), INK), line("M6 18L18 6", INK)],

  forest: [
    fill(TILE, "#35683f"),
    fill("M12 3l4.4 6h-2.2l4 5h-2.4l3.4 4.2H13V21h-2v-2.8H4.8L8.2 14H5.8l4-5H7.6z", CREAM),
  ],
  grassland: [
    fill(TILE, "#a87416"),
    fill(
      "M6.8 19.5C6.8 15.6 5.8 13 3.6 10.6c3 1 4.8 3 5.8 5.6C9.4 11.8 9 8.8 7.8 5.4c2.6 2.6 3.8 5.8 4.2 9.4.6-4.4 1.8-7.8 4.4-10.8-1.2 4-1.6 7.8-1.6 12 1.2-2.6 3-4.4 5.6-5.4-2.2 2.6-3.2 5.2-3.2 8.9z",
      CREAM,
    ),
  ],
  wetland: [
    fill(TILE, "#2a6f8e"),
    line("M4 15.4q2-2 4 0t4 0 4 0 4 0M4 19.4q2-2 4 0t4 0 4 0 4 0", CREAM, 1.5),
    line("M10 13V3.5M14.6 13l.9-7.4", CREAM, 0.9),
    line("M10 5.4v3.4M15.3 7.2l-.3 2.8", CREAM, 2.6),
  ],

  bowl: [
    edged(circle(9.3, 9, 3), SHELL, TWIG, 0.9),
    edged(circle(14.7, 9, 3), SHELL, TWIG, 0.9),
    fill("M2 9.5h20c0 6.6-4 11-10 11S2 16.1 2 9.5z", TWIG),
    line("M5 13c4.6 1.4 9.4 1.4 14 0M7.5 16.5c3 .9 6 .9 9 0", "#dcc29c", 1),
  ],
  cavity: [
    fill("M5 1.5h14c-.8 7-.6 14 1.5 21h-17C5.6 15.5 5.8 8.5 5 1.5z", TWIG),
    edged("M12 5.5c2.4 0 4 2.6 4 6s-1.6 6-4 6-4-2.6-4-6 1.6-6 4-6z", "#2b1c10", "#dcc29c", 1.4),
  ],
  ground: [
    line("M4 18L2 10M5 18l.8-10M20 18l2-8M19 18l-.8-10", "#5b7f2e", 1.4),
    edged(circle(9.6, 15, 2.9), SHELL, TWIG, 0.9),
    edged(circle(14.4, 15, 2.9), SHELL, TWIG, 0.9),
    fill("M1 21c1-3 2.4-4.4 4-4.4 3 2 11 2 14 0 1.6 0 3 1.4 4 4.4z", TWIG),
  ],
  platform: [
    edged(circle(9.3, 7.6, 2.8), SHELL, TWIG, 0.9),
    edged(circle(14.7, 7.6, 2.8), SHELL, TWIG, 0.9),
    line("M1.5 9.6l21 1.6M2 12.4l20-3M3.5 13.4h17M12 22v-4l-4-4M12 18l4-4", TWIG, 1.9),
  ],
  star: [
    edged(
      "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z",
      "#e9b93f",
      TWIG,
    ),
  ],

  egg: [
    edged(EGG, "#a9d8d6", "#35696b", 1.4),
    fill(circle(14.5, 15.5, 1) + circle(10.5, 18, 0.8) + circle(15, 10.5, 0.7), "#5f9b9b"),
    line("M7.6 12c.4-2.2 1.3-4.2 2.4-5.6", "#fff", 1.4),
  ],
  "egg-space": [edged(EGG, "#fffaf0aa", "#85755c", 1.5)],
  card: [
    edged(CARD, "#47706f", "#263f3f"),
    fill(
      "M7 15.5l2.6-2.2c.6-2 1.8-3 3-3.2.2-2.4 3-2.6 3.6-.8l1.4.6-1.4.6c.4 3.4-2 5.2-5.4 4.4z",
      CREAM,
    ),
  ],
  bonus: [
    edged(CARD, "#76558a", "#46304f"),
    fill("M12 7l1.5 3.5L17 12l-3.5 1.5L12 17l-1.5-3.5L7 12l3.5-1.5z", CREAM),
  ],
  tucked: [
    edged("M9 2h10a1.5 1.5 0 0 1 1.5 1.5v13A1.5 1.5 0 0 1 19 18H9z", "#47706f", "#263f3f"),
    edged(
      "M5 6h9.5A1.5 1.5 0 0 1 16 7.5v13a1.5 1.5 0 0 1-1.5 1.5H5a1.5 1.5 0 0 1-1.5-1.5v-13A1.5 1.5 0 0 1 5 6z",
      CREAM,
      "#263f3f",
    ),
  ],
  cached: [
    edged("M6 11h12c0 6-2.6 9.4-6 11-3.4-1.6-6-5-6-11z", "#d9a04a", "#5a3a1a"),
    edged("M4.4 11.5C4.4 7 7.6 5 12 5s7.6 2 7.6 6.5z", TWIG, "#5a3a1a"),
    line("M12 5l1-3", "#5a3a1a"),
  ],
  die: [
    edged(
      "M6.5 2.5h11a4 4 0 0 1 4 4v11a4 4 0 0 1-4 4h-11a4 4 0 0 1-4-4v-11a4 4 0 0 1 4-4z",
      "#f1dcae",
      TWIG,
      1.4,
    ),
    fill(circle(7.8, 7.8, 1.7) + circle(12, 12, 1.7) + circle(16.2, 16.2, 1.7), TWIG),
  ],
  cube: [
    fill("M12 2l9 5v10l-9 5-9-5V7z", INK),
    fill("M12 2l9 5-9 5-9-5z", "#ffffff66"),
    fill("M12 12l9-5v10l-9 5z", "#00000038"),
  ],
  bird: [
    fill(
      "M1.5 19l5.6-5C8.3 10 10.7 8 13.3 7.6 13.7 2.8 19.3 2.6 20.4 6.2L23 7.4l-2.6 1.1c.8 7-4.2 10.2-10.9 8.7z",
      INK,
    ),
    line("M13 17v4.5M16 16.5v5", INK, 1.1),
  ],
  points: [
    fill(
      "M21 2.5C12 3 5.5 8.5 5.5 17.5c3.5.8 7-.2 9.4-2.4l-2.6-.7 4.5-1.4C19.2 10 20.6 6.4 21 2.5z",
      INK,
    ),
    line("M3 21.5l5-6", INK),
  ],
  wingspan: [
    fill(
      "M1 10c4.4-3.6 8.4-2.8 11 1.4C14.6 7.2 18.6 6.4 23 10c-4.8-.6-8.4 1.2-11 6C9.4 11.2 5.8 9.4 1 10z",
      INK,
    ),
  ],
  "beak-right": HEAD,
  "beak-left": HEAD.map((shape) => ({ ...shape, transform: "matrix(-1 0 0 1 24 0)" })),
  "beak-both": [
    edged("M7 8.5L.8 12 7 15.5zM17 8.5l6.2 3.5-6.2 3.5z", "#e2902b", "#6b4310", 0.9),
    fill(circle(12, 12, 6.2), "#3f4a52"),
    fill(circle(9.6, 10.6, 1.2) + circle(14.4, 10.6, 1.2), CREAM),
  ],
  "beak-none": [
    fill(circle(12, 11, 8), "#3f4a52"),
    fill(circle(8.6, 9, 1.5) + circle(15.4, 9, 1.5), CREAM),
    edged("M9 12.5h6L12 22z", "#e2902b", "#6b4310", 0.9),
  ],
  token: [edged(circle(12, 12, 9.5), INK, CREAM, 1.4), line(circle(12, 12, 4.6), CREAM)],
  reset: [
    line(
      "M4.5 10.5a7.7 7.7 0 0 1 14-3.2M19.5 3v5h-5M19.5 13.5a7.7 7.7 0 0 1-14 3.2M4.5 21v-5h5",
      INK,
      2.4,
    ),
  ],
  sideways: [
    edged(
      "M4 6h16a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2z",
      "#47706f",
      "#263f3f",
    ),
  ],
  across: [fill(circle(4.5, 12, 3.2) + circle(12, 12, 3.2) + circle(19.5, 12, 3.2), INK)],
  down: [fill(circle(12, 4.5, 3.2) + circle(12, 12, 3.2) + circle(12, 19.5, 3.2), INK)],
  border: [line("M4 4h16v16H4z", INK, 4)],
  inside: [line("M3 3h18v18H3z", INK, 1), fill("M7 7h10v10H7z", INK)],
  first: [line("M6 22V3", INK, 2), fill("M6 3h14l-4 4.5 4 4.5H6z", INK)],

  brown: [line("M20 12H5M11 5.5L4.5 12l6.5 6.5", INK, 3)],
  white: [line("M12 3v11M7 9.5l5 5 5-5M4.5 20.5h15", INK, 2.8)],
  pink: [line("M4 8h15M15 3.5L19.5 8 15 12.5M20 16H5M9 11.5L4.5 16 9 20.5", INK, 2.4)],
  teal: [
    line("M19.5 12a7.5 7.5 0 1 1-7.5-7.5h3M12.5 1.5l3.2 3-3.2 3", INK, 2.8),
    fill(circle(12, 12, 2.4), INK),
  ],
  yellow: [
    line("M4 22V3h16v12H4", INK, 2.2),
    fill("M4 3h5.3v6H4zM14.7 3H20v6h-5.3zM9.3 9h5.4v6H9.3z", INK),
  ],
  predator: [line("M6 4c3.6 4 4 10 0 16M12 3c3.6 5 4 12 0 18M18 4c3.6 4 4 10 0 16", INK, 2.4)],
  flocking: [
    line(
      "M2 8q3-2.5 5 1.5Q9 5.5 12 8M12 12q3-2.5 5 1.5 2-4 5-1.5M4 18q3-2.5 5 1.5 2-4 5-1.5",
      INK,
      2.8,
    ),
  ],

  arrow: [line("M4 12h15M13.5 6.5L19 12l-5.5 5.5", INK, 2.4)],
  check: [line("M4.5 12.5l5 5.5 10-12", INK, 3.4)],
  close: [line("M5.5 5.5l13 13M18.5 5.5l-13 13", INK, 2.4)],
  sort: [line("M4 6h16M4 12h11M4 18h6", INK, 2.4)],
};
