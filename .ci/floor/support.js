// What MDN's compatibility data says of the oldest browsers that Tomarigi runs in.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
export const data = require("@mdn/browser-compat-data");
const floor = require("../../package.json").browserFloor;

const versionOf = (text) => text.replace("≤", "").split(".").map(Number);

function isAtMost(version, limit) {
  if (typeof version !== "string" || version === "preview") return false;
  const [[major, minor = 0], [mostMajor, mostMinor = 0]] = [versionOf(version), versionOf(limit)];
  return major < mostMajor || (major === mostMajor && minor <= mostMinor);
}

/**
 * The browsers that lack a feature, such as "safari 16.5". One that the data omits lacks nothing.
 * `prefixes` are those under which the source has it too.
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support ?? {};
  const has = (statement, version) =>
    isAtMost(statement.version_added, version) &&
    !isAtMost(statement.version_removed, version) &&
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || prefixes.includes(statement.prefix));
  return Object.entries(floor)
    .filter(([name, version]) => [support[name] ?? []].flat().every((it) => !has(it, version)))
    .filter(([name]) => name in support)
    .map((browser) => browser.join(" "));
}
