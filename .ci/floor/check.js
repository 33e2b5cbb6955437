// Fails if the client uses what a browser at package.json's `browserFloor` lacks.
// Syntax is ESLint's to check. Usage: node .ci/floor/check.js FOLDER

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";

/** Polish: a browser that lacks one of these skips it, and the page still works. */
const POLISH = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "cursor",
  "text-wrap",
  "word-break: auto-phrase",
];
/** Used only in the file that tests for them, and that does without them otherwise. */
const GUARDED = {
  "float.js": ["popover", "togglePopover"],
  "share.js": ["share"],
  "picture.js": ["share", "canShare"],
};

const [folder] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const ending = (suffix) => files.filter((path) => path.endsWith(suffix));
const uses = [
  ...ending(".css").flatMap((path) => [...usesInStyles(path)].map((use) => ({ path, ...use }))),
  ...usesInScripts(ending(".js")),
];

for (const { path, line, name, browsers } of uses) {
  const guarded = GUARDED[path.split(/[\\/]/).at(-1)] ?? [];
  const isPolish = POLISH.includes(name) || POLISH.includes(name.split(":")[0]);
  if (browsers.length === 0 || isPolish || guarded.includes(name)) continue;
  process.stderr.write(`${path}:${line}: ${name} is not in ${browsers.join(", ")}\n`);
  process.exitCode = 1;
}
