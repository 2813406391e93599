// The lint script runs from the project's root, so these paths start there.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/third-party/**"] },
  js.configs.recommended,
  {
    rules: {
      complexity: ["error", 20],
      eqeqeq: "error",
      "max-len": ["error", 160],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["cmd/internal/web/static/**"], languageOptions: { globals: globals.browser } },
  { files: ["cmd/site/**"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["tools/bench/drivers/**"], languageOptions: { globals: globals.node } },
];
