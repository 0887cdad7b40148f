import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["page/offline/*"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/*", "benches/*"], languageOptions: { globals: { ...globals.node, nibbler: "readonly" } } },
];
