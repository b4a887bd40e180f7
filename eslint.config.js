import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", ".fuzz"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/site/early.js"], languageOptions: { globals: { LANGUAGES: "readonly" } } },
  {
    files: ["src/site/sw.js"],
    languageOptions: { globals: { RELEASE: "readonly", FILES: "readonly", ROUTES: "readonly" } },
  },
  {
    files: ["src/site/support.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
