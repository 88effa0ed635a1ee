import js from "@eslint/js";
import globals from "globals";

// TVs from 2020 run Chromium 68: ES2017 syntax, and none of these later methods.
const LATER_METHODS = [
  "flat", "flatMap", "at", "replaceAll", "matchAll", "findLast", "toSorted", "toReversed",
  "fromEntries", "hasOwn", "allSettled", "replaceChildren", "randomUUID",
];
const VENDORED = ["io", "preact", "preactHooks", "htm", "FluentBundle"];
// So that a test can tell which messages the pages use.
const HIDDEN_KEY = {
  selector: "CallExpression[callee.name=/^(text|textIfAny|sentence|markup)$/]:not([arguments.0.type=/Literal$/])",
  message: "Write the key out in the call, as a string or a template.",
};
// What narrator/web/modules.py would join wrongly, and cannot notice.
const UNJOINABLE = {
  selector: String.raw`TemplateElement[value.raw=/\n *(\x2f[\x2f*]|import |export )/]`,
  message: "A line that starts like a comment, an import or an export would be cut out of this template.",
};
const UNSTABLE_SORT = { selector: "CallExpression[callee.property.name='sort']", message: "Chromium 68's sort is unstable. Use parts/sort.js." };

export default [
  { ignores: ["narrator/vendor", ".venv"] },
  js.configs.recommended,
  {
    files: ["display/**/*.js", "phone/**/*.js", "narrator/web/shared/**/*.js"],
    languageOptions: {
      ecmaVersion: 2017,
      globals: { ...globals.browser, ...Object.fromEntries(VENDORED.map((name) => [name, "readonly"])) },
    },
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrors: "none" }],
      "prefer-const": "error",
      "no-restricted-globals": ["error", "structuredClone", "queueMicrotask"],
      "no-restricted-properties": [
        "error",
        ...LATER_METHODS.map((property) => ({ property, message: "Chromium 68 lacks it." })),
        { property: "innerHTML", message: "A guest's text must stay text." },
      ],
    },
  },
  { files: ["phone/**/*.js"], rules: { "no-restricted-syntax": ["error", UNJOINABLE, HIDDEN_KEY] } },
  { files: ["display/**/*.js"], ignores: ["display/parts/sort.js"], rules: { "no-restricted-syntax": ["error", UNJOINABLE, HIDDEN_KEY, UNSTABLE_SORT] } },
  { files: ["narrator/web/shared/**/*.js"], rules: { "no-restricted-syntax": ["error", UNJOINABLE, UNSTABLE_SORT] } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.browser } },
];
