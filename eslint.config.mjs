import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["build/", "build-*/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-lines": ["error", 400] } },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  // Browser tests hand functions to the page to run.
  { files: ["tests/e2e/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
    },
  },
  // A language is one file, and French punctuation takes no-break spaces.
  {
    files: ["web-client/src/text/translations/**"],
    rules: { "max-lines": "off", "no-irregular-whitespace": ["error", { skipTemplates: true }] },
  },
);
