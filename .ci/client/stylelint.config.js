import { browsers } from "./browsers.js";
import declarations from "./declarations.js";

// Where these are missing, the page only looks a little plainer.
const harmless = [
  "selectors.focus-visible", // Safari before 15.4 draws its own ring
  "properties.font-variant-emoji",
  "properties.-webkit-tap-highlight-color", // only touch screens have one
];

export default {
  plugins: ["stylelint-browser-compat", declarations],
  reportNeedlessDisables: true,
  reportDescriptionlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { browserslist: browsers, allow: { features: harmless, partialImplementation: true } }],
    "client/declarations": [true, { harmless }],
    // The plugin overlooks these three.
    "function-disallowed-list": ["light-dark"],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "property-no-unknown": true,
    "declaration-property-value-no-unknown": true,
  },
};
