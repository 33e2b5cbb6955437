// The paint box. The colours are model-labelled.

/** @type {Record<string, string>} */
const PAINTS = {
  white: "#fdfcf7",
  ivory: "#f1ecdd",
  cream: "#f3e5c3",
  pearl: "#dadddc",
  silver: "#bcc3c8",
  grey: "#929aa1",
  ash: "#aaa69b",
  slate: "#616d7b",
  soot: "#47484e",
  black: "#25262d",
  buff: "#e3c590",
  sand: "#c8ab80",
  tan: "#b48c5b",
  taupe: "#8f806b",
  brown: "#866141",
  umber: "#5d4532",
  sepia: "#3e3029",
  chestnut: "#883f24",
  rust: "#b45f2d",
  cinnamon: "#cf8c4e",
  peach: "#efb88a",
  orange: "#ee862a",
  brick: "#d4632f",
  red: "#d52e2b",
  crimson: "#a82230",
  rose: "#d65a68",
  pink: "#f3aeb4",
  flesh: "#d3a08a",
  gold: "#f2b522",
  yellow: "#f8d531",
  lemon: "#f1e48c",
  horn: "#c9b57e",
  lime: "#9db53c",
  olive: "#83853f",
  moss: "#66694a",
  green: "#3e8f52",
  forest: "#1b5f46",
  teal: "#1c7d8c",
  sky: "#6aaee6",
  blue: "#3f7fd2",
  cobalt: "#2b55b5",
  navy: "#27345e",
  steel: "#7590ad",
  violet: "#5c45a0",
  plum: "#42304f",
  mauve: "#b59c96",
  bronze: "#5c5138",
  scarlet: "#e8402a",
  maroon: "#66242c",
  emerald: "#23a062",
  grass: "#62b444",
  turquoise: "#35b6c4",
  azure: "#2494dc",
  lilac: "#a48cc8",
  water: "#5d9db4",
  leaf: "#7fa35e",
  bark: "#8d7459",
};

/**
 * @param {string} name a paint's name, or a colour that was mixed from them
 */
export function paint(name) {
  const colour = name.startsWith("#") ? name : PAINTS[name];
  if (!colour) throw new Error(`There is no paint called "${name}".`);
  return colour;
}

/** @param {string} name */
function channels(name) {
  return [1, 3, 5].map((i) => parseInt(paint(name).slice(i, i + 2), 16));
}

/**
 * @param {string} base
 * @param {string} added
 * @param {number} share
 */
export function mix(base, added, share) {
  const other = channels(added);
  const mixed = channels(base).map((value, i) => Math.round(value + (other[i] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} colour */
export const darker = (colour, share = 0.3) => mix(colour, "#17141f", share);

/** @param {string} colour */
export const lighter = (colour, share = 0.3) => mix(colour, "#f8f6f0", share);

/**
 * A line that shows on this colour: paler on a dark one, darker on a pale one.
 * @param {string} colour
 */
export function edging(colour) {
  const [red, green, blue] = channels(colour);
  return red + 2 * green + blue < 380 ? lighter(colour, 0.24) : darker(colour, 0.32);
}
