import js from "@eslint/js";
import globals from "globals";

const WORKLET = "**/sound-worklet.js";

export default [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["**/site/**/*.js"], ignores: [WORKLET], languageOptions: { globals: globals.browser } },
  { files: [WORKLET], languageOptions: { globals: globals.audioWorklet } },
  { files: ["front/web/*.js"], languageOptions: { globals: globals.node } },

  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
