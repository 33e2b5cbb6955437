import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with shared/dom.js, so that text stays text.",
}));

/** Imports point down only: shared/ sees nothing but itself, and a game no other game. */
const mayNotImport = (regex) => ({ "no-restricted-imports": ["error", { patterns: [{ regex }] }] });

export default [
  { ignores: ["**/.*/", "!.ci/", "build/", "dist/"] },
  js.configs.recommended,
  {
    // The newest syntax that Safari 16 reads.
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...MARKUP],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/_web/shell/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: [".ci/floor/**"], languageOptions: { globals: globals.node } },
  { files: ["**/_web/shared/**"], rules: mayNotImport("^\\.\\./") },
  { files: ["**/_games/*/web/**"], rules: mayNotImport("/web/|/_web/|\\.\\./(start|table)/") },
];
