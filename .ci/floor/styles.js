// The features that a style sheet uses: at-rules, selectors, properties, values and units.

import { readFileSync } from "node:fs";
import postcss from "postcss";
import { parse, walk } from "css-tree";
import { data, lacking } from "./support.js";

const { properties, selectors, types } = data.css;
const atRules = data.css["at-rules"];
const RELAXED_NESTING = {
  __compat: {
    support: Object.fromEntries(
      Object.entries(selectors.nesting.__compat.support).map(([browser, statements]) => [
        browser,
        [statements].flat().filter((statement) => !statement.partial_implementation),
      ]),
    ),
  },
};

/** Functions and units by name. The data files them under their type, as in `color.light-dark`. */
const values = new Map();
for (const level = [types]; level.length > 0; ) {
  for (const [name, feature] of Object.entries(level.shift())) {
    if (name === "__compat" || values.has(name)) continue;
    values.set(name, feature);
    level.push(feature);
  }
}

/** Yields `{ line, name, browsers }` for each feature in the file, with the browsers that lack it. */
export function* usesInStyles(path) {
  const nodes = [];
  postcss.parse(readFileSync(path, "utf8"), { from: path }).walk((node) => void nodes.push(node));
  for (const node of nodes) {
    for (const [name, feature, prefixes] of FEATURES[node.type]?.(node) ?? []) {
      yield { line: node.source.start.line, name, browsers: lacking(feature, prefixes) };
    }
  }
}

const FEATURES = {
  *atrule({ name, params }) {
    yield [`@${name}`, atRules[name]];
    for (const word of params.match(/[a-z-]+(?=[:)( ])/g) ?? []) {
      const query =
        atRules[name]?.[word] ?? atRules[name]?.[`${word}_queries_for_custom_properties`];
      yield [`@${name} ${word}`, query];
    }
  },

  *rule(rule) {
    if (isNested(rule) && rule.selectors.some((selector) => /^[a-z]/i.test(selector))) {
      yield ["a nested rule that starts with an element's name", RELAXED_NESTING];
    }
    for (const { type, name } of partsOf(rule.selector, "selectorList")) {
      if (type.startsWith("Pseudo")) yield [`:${name}`, selectors[name]];
    }
  },

  *decl(declaration) {
    const { prop, value, parent } = declaration;
    const twin = parent.some((other) => other.prop === `-webkit-${prop}`);
    yield [prop, properties[prop], twin ? ["-webkit-"] : []];
    const earlier = parent.nodes.slice(0, parent.index(declaration));
    if (earlier.some((other) => other.nodes)) {
      yield ["a declaration after a nested rule", data.api.CSSNestedDeclarations];
    }
    // A browser that cannot read a value keeps the one before it, unless a var() hides the fault.
    if (earlier.at(-1)?.prop === prop && !prop.startsWith("--") && !value.includes("var(")) return;
    for (const { type, name, unit, children } of partsOf(value, "value")) {
      if (type === "Identifier") yield [`${prop}: ${name}`, properties[prop]?.[name]];
      if (type === "Dimension") yield [`the unit ${unit}`, types.length[unit]];
      if (type !== "Function") continue;
      yield [`${name}()`, values.get(name)];
      if (children.first?.name === "from")
        yield [`${name}(from …)`, values.get(name)?.relative_syntax];
    }
  },
};

function isNested({ parent }) {
  return Boolean(parent) && (parent.type === "rule" || isNested(parent));
}

function partsOf(text, context) {
  const parts = [];
  walk(parse(text, { context }), (part) => void parts.push(part));
  return parts;
}
