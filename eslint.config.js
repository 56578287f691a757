// ESLint checks one thing: that the page runs in the oldest supported browsers. Biome does the rest.

import css from "@eslint/css";
import scripts from "./tools/browser_support/scripts.js";
import styles from "./tools/browser_support/styles.js";

const STATIC = "src/bullcow/web/static";
const support = { rules: { scripts, styles } };
// The parts of ECMAScript 2022 that came after Safari 15.4.
const NEWER_SYNTAX = {
  "A static block": "StaticBlock",
  "A lookbehind": String.raw`:matches([regex.pattern=/\(\?<[=!]/], [value=/\(\?<[=!]/], [value.raw=/\(\?<[=!]/])`,
};
// A browser that ignores one of these still shows a page that works.
const OPTIONAL_STYLES = [
  "@page",
  "break-after: avoid",
  "cursor",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "forced-colors",
  "print-color-adjust: exact",
  "resize",
  "text-wrap",
];

export default [
  { ignores: ["**/*", "!**/", `!${STATIC}/**`, ".*/", "node_modules/"] },
  {
    files: [`${STATIC}/**/*.js`],
    plugins: { support },
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "support/scripts": "error",
      "no-restricted-syntax": [
        "error",
        ...Object.entries(NEWER_SYNTAX).map(([name, selector]) => ({
          selector,
          message: `${name} is missing from Safari 15.4.`,
        })),
      ],
    },
  },
  // It tells older browsers that they are too old, so they must be able to read it.
  { files: [`${STATIC}/startup.js`], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: [`${STATIC}/**/*.css`],
    plugins: { css, support },
    language: "css/css",
    rules: { "support/styles": ["error", OPTIONAL_STYLES] },
  },
];
