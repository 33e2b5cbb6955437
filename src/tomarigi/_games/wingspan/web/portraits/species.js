// Reads the plumage tables.
//
// An entry is a body plan, the colours above and below, and then `feature:value,value` words.
// Marks (marks.js) are painted in the order written. The other features are:
//   bill:colour,shape,length,lower colour   billtip  eye  legs  sing  (and face.js lists more)
//   crest:colour,shape,size   plumes  ruff  thighs  disc:colour,rim   horns:size (owls)
//   wing:colour,edge   primaries  coverts  shoulder  scapulars  panel  flash  bar  bars
//   wingspots  chequer  mirrors  waxtips  backstreaks
//   tail:colour,shape,length   tailbars  tailband  tailtip  tailedge  tailbase
//   spray:colour,shape,tip,band   train:colour,shape,accent   flipper  shag  fins  chick (finery.js)
//   on:perch,colour   reeds   lean:degrees   look:degrees

import { LAND_PLANS } from "./plans/land.js";
import { PERCHING_PLANS } from "./plans/perching.js";
import { WATER_PLANS } from "./plans/water.js";
import { PLUMAGE as BASE_PLUMAGE } from "./plumage/base.js";

/**
 * A build and a pose, facing right. `back` and `front` run from the neck to the tail in pairs of
 * points; the last five pairs are at the neck's base, breast, belly, vent and tail.
 * @typedef {object} Plan
 * @property {[x: number, y: number, radius: number, degrees: number]} head
 * @property {"round" | "slim" | "flat" | "owl"} [skull]
 * @property {string} back
 * @property {string} front
 * @property {[line: string, width: number]} [wing] folded, from wrist to tip
 * @property {[line: string, width: number][]} [spread] the far and near wings, in flight
 * @property {[line: string, width: number]} [tail]
 * @property {[lines: string, width: number]} [legs] each from hip to foot
 * @property {string} [stand] where the perch is, if not under the feet
 * @property {string} usual the features that its species have, unless they say otherwise
 */

/**
 * @typedef {object} Species
 * @property {Plan} plan
 * @property {string} above
 * @property {string} below
 * @property {[name: string, values: string[]][]} features in the order written
 * @property {(name: string) => string[]} get a feature's values; none if the bird lacks it
 */

const PLANS = { ...PERCHING_PLANS, ...LAND_PLANS, ...WATER_PLANS };
const PLUMAGE = { ...BASE_PLUMAGE };
const STRANGER = "sparrow taupe ivory";

/** @param {string} birdId */
export const hasPlumage = (birdId) => birdId in PLUMAGE;

/** Fetches the expansions' tables, which a base game never needs. */
export async function loadExpansions() {
  const tables = await Promise.all([
    import("./plumage/european.js"),
    import("./plumage/oceania.js"),
    import("./plumage/asia.js"),
  ]);
  for (const table of tables) Object.assign(PLUMAGE, table.PLUMAGE);
}

/**
 * @param {string} birdId one that the tables lack is a plain brown bird
 * @returns {Species}
 */
export function readSpecies(birdId) {
  const [planName, above, below, ...words] = (PLUMAGE[birdId] ?? STRANGER).split(" ");
  const plan = PLANS[planName];
  /** @type {Species["features"]} */
  const features = [...plan.usual.split(" "), ...words].map((word) => {
    const [name, values = "yes"] = word.split(":");
    return [name, values.split(",")];
  });
  /** @type {Record<string, string[]>} */
  const merged = {};
  for (const [name, values] of features) {
    merged[name] = [...values, ...(merged[name] ?? []).slice(values.length)];
  }
  return { plan, above, below, features, get: (name) => merged[name] ?? [] };
}
