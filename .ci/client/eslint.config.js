import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";
import { createRequire } from "node:module";

import { browsers, oldest } from "./browsers.js";

// The compat plugin sees only globals. This finds methods such as `showModal` that no object has in an old browser.
const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const members = Object.values({ ...api, ...javascript.builtins })
  .flatMap(Object.entries)
  .map(([name, data]) => [name.replace(/_static$/, ""), data]);
const namesIn = (browser, version) => {
  const works = ({ version_added, flags, prefix }) => parseFloat(`${version_added}`.replace("≤", "")) <= version && !flags && !prefix;
  return new Set(members.filter(([, data]) => [data.__compat?.support[browser] ?? []].flat().some(works)).map(([name]) => name));
};
const known = Object.entries(oldest).map(([browser, version]) => namesIn(browser, version));
// A one-word name may as well be a method of our own.
const tooNew = members.map(([name]) => name).filter((name) => /^[a-z]+[A-Z]\w*$/.test(name) && !known.every((names) => names.has(name)));

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    // Both browsers have all of ES2021 but lookbehind. tsconfig.json holds the standard library to the same year.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { "es-x": esX },
    settings: { browsers, lintAllEsApis: true },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `CallExpression[callee.property.name=/^(${[...new Set(tooNew)].join("|")})$/]`,
          message: `This method is missing from one of: ${browsers.join(", ")}.`,
        },
      ],
    },
  },
];
