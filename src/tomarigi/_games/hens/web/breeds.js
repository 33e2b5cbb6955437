// How each breed is drawn, facing right in a 100 by 100 box. Outline and feather mark both differ
// from breed to breed, so that nobody needs to tell the colours apart.

/**
 * @typedef {object} Breed
 * @property {[part: string, path: string][]} shapes from the back to the front; art.css paints parts
 * @property {[x: number, y: number]} eye the beak is placed from it
 * @property {string} mark one feather, as a relative path
 * @property {[x: number, y: number, rx: number, ry: number]} marked the oval that the marks fill
 */

/** @type {Record<string, Breed>} */
export const BREEDS = {
  // Padovana: a globe of a crest, and a beard
  brown: {
    shapes: [
      ["legs", "M46 76v16m-4 0h11M56 76v16m-2 0h9"],
      ["dark", "M34 58C20 58 10 44 10 28c6 0 9 3 11 7 0-5 1-8 4-10 6 8 8 16 16 24z"],
      [
        "body",
        "M24 48c10 2 18 2 26-2 7-4 8-12 10-20h17c0 10 3 18 3 27 0 16-13 26-29 26S24 66 24 48z",
      ],
      ["pale", "M66 33q6 2 12-1c2 8-2 12-6 12s-7-5-6-11z"],
      [
        "pale",
        "M54 30q-7-3-4-9-4-7 3-10 1-8 9-6 5-5 11-1 8-1 9 6 6 4 2 10-2 4-8 2-9-2-12 4-3 7-10 4z",
      ],
      ["quill", "M66 20l-9 2M66 18l-8-5M68 16l-2-7M71 16l4-6M73 18l6-3"],
    ],
    eye: [72, 27],
    mark: "m-2-2q0 5 4 5",
    marked: [52, 62, 22, 12],
  },
  // Wyandotte: round as a ball, with a flat rose comb
  blue: {
    shapes: [
      ["legs", "M43 82v10m-4 0h11M56 82v10m-2 0h9"],
      ["dark", "M24 60C12 56 7 44 10 33c10-4 20 3 26 12z"],
      ["comb", "M62 19q0-7 9-7t9 9zM75 31q8 3 5 8t-7-2z"],
      [
        "body",
        "M17 46c8-6 18-3 27-5 9-2 12-9 15-17 4-10 20-10 21 2 0 10 8 18 8 31 0 18-17 29-37 29S16 72 17 46z",
      ],
      ["dark", "M59 24c4-10 20-10 21 2 0 6 2 10 4 15l-7-2-3 7-6-6-6 6-3-7-8-1q5-5 8-14z"],
    ],
    eye: [73, 25],
    mark: "m-3.5-1a3.5 3.8 0 0 0 7 0",
    marked: [52, 63, 30, 16],
  },
  // Sebright: a bantam with a proud breast, a fan of a tail and a drooping wing
  red: {
    shapes: [
      ["legs", "M52 78v14m-4 0h10M61 76v16m-1 0h8"],
      ["body", "M42 66Q18 68 11 56q1-5 6-5-7-7-4-13 4-3 8 0-2-10 4-13 5 0 7 5 4-8 10-5 4 14 6 28z"],
      ["seam", "M38 58L17 51M39 55L21 38M42 53L32 30"],
      ["comb", "M55 18l8 1q8-4 11 6l-12 1zM70 35q6 2 4 6t-6-1z"],
      [
        "body",
        "M35 58c10-2 18-6 20-14 1-6 0-10 2-16 4-9 17-8 17 3 0 10 11 14 11 26 0 14-13 23-26 23S37 72 35 58z",
      ],
      ["dark", "M62 62c2 12-12 22-27 24 0-10 4-16 10-21 6-5 15-8 17-3z"],
    ],
    eye: [68, 30],
    mark: "m0-3q-4 3 0 6.5 4-3.5 0-6.5z",
    marked: [68, 56, 14, 14],
  },
  // Barnevelder: a deep cup of a back, and a tall toothed comb
  purple: {
    shapes: [
      ["legs", "M44 78v14m-4 0h11M56 78v14m-2 0h9"],
      ["comb", "M65 21l-4-9 6 2 1-8 5 6 4-6 2 8 5-2-3 11zM77 30q8 4 5 10t-8-2z"],
      [
        "body",
        "M9 22c14 0 18 22 34 22 14 0 17-10 20-20 4-10 18-9 19 2-1 10 3 18 3 28 0 17-16 28-35 28C28 82 18 68 17 54 11 44 7 34 9 22z",
      ],
      ["dark", "M9 22c9 0 14 9 20 16l-5 3 1 6-6 1-2 6C11 44 7 34 9 22z"],
    ],
    eye: [75, 25],
    mark: "m3-3l-4 3 4 3",
    marked: [52, 62, 27, 14],
  },
  // Sultan: a swept-back crest, a flowing tail and feathered boots
  grey: {
    shapes: [
      ["pale", "M38 62C22 68 8 60 4 48q7 3 11 1Q6 42 7 30q6 6 12 6-3-8 1-15c10 7 14 18 24 25z"],
      ["pale", "M42 72l-12 11 11-1-7 10h22l-4-20zM56 72l1 11-3 9h22l-11-8 1-12z"],
      ["body", "M27 52c8-2 18 0 25-4s8-10 10-18h17c0 9 4 15 4 24 0 15-14 24-29 24S27 68 27 52z"],
      [
        "pale",
        "M80 26c3-12-8-19-18-16q-8 2-14 0 2 6 7 7-6 4-11 3 4 6 12 5-2 5-7 7 12 3 17-5 5-5 14-1z",
      ],
    ],
    eye: [74, 30],
    mark: "m3-2l-6 4",
    marked: [55, 62, 22, 11],
  },
  // Faverolles: long and low, with an owl's muff and shaggy legs
  yellow: {
    shapes: [
      ["pale", "M38 78l-5 14h19l-3-14zM55 78l-2 14h19l-7-14z"],
      ["dark", "M22 62L6 46q2-12 12-13l16 15z"],
      ["comb", "M66 23l-1-6 4 1 3-5 3 5 4-1v8z"],
      [
        "body",
        "M14 50q6-6 16-5l22-2c6-2 8-8 10-15 4-10 18-9 19 2l7 28c2 16-8 25-24 25H36C20 83 14 68 14 50z",
      ],
      ["pale", "M20 70q30 10 58-6l10-6c2 16-8 25-24 25H36q-11 0-16-13z"],
      ["pale", "M68 31q6 5 14 3 5 5 1 9 0 7-7 6-5 4-9-1-7 0-6-7-1-8 7-10z"],
    ],
    eye: [75, 29],
    mark: "m-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
    marked: [45, 58, 25, 10],
  },
  // Cemani: black to the comb, upright, with a sickle tail
  black: {
    shapes: [
      ["legs", "M50 72l-2 20m-4 0h11M59 72v20m-2 0h9"],
      ["dark", "M42 52C38 26 12 14 5 42q7-10 14-8Q6 42 8 60q5-12 13-13-7 10-3 22 4-10 18-7z"],
      ["dark", "M63 19l-6-8 7 1 0-8 6 6 4-7 2 8 6-2-3 12zM74 27q8 5 5 11t-8-3z"],
      [
        "body",
        "M32 52c10-2 19-3 24-11 4-6 3-13 5-19 4-10 18-9 18 2-1 10 4 17 4 26 0 15-12 26-27 26-13 0-22-10-24-24z",
      ],
    ],
    eye: [72, 22],
    mark: "m-4 0q2-3 4 0t4 0",
    marked: [59, 58, 19, 12],
  },
  // Modern Game: all legs and neck, with a whip of a tail
  green: {
    shapes: [
      ["legs", "M47 62l-5 12 3 20m-5 0h12M56 60l-1 14 5 20m-3 0h11"],
      ["dark", "M38 48L10 50l3 4-2 3 29 2z"],
      ["comb", "M64 8q3-6 9-2l1 5z"],
      [
        "body",
        "M30 52c10-8 22-12 27-20 4-7 3-14 4-20 2-8 14-7 14 1-1 5-4 7-4 13 0 7 4 10 3 18-1 9-8 14-14 16l-4 9-4-7-6 7-3-9q-9-2-13-8z",
      ],
    ],
    eye: [69, 13],
    mark: "m-1-3l2 6",
    marked: [55, 50, 16, 8],
  },
};
