import { BROWSERS } from "./oldest.js";

// A page plays, and looks right, without these.
const EXTRAS = [
  "css-focus-visible",
  "css-paged-media",
  "css-resize",
  "css-touch-action",
  "css3-cursors-grab",
  "extended-system-fonts",
  "pointer",
  "prefers-color-scheme",
];
const MENDED = ["flexbox-gap"]; // By static/css/4-old-browsers.css

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: BROWSERS, ignore: [...EXTRAS, ...MENDED], ignorePartialSupport: true },
    ],
    "property-disallowed-list": [
      // Too new, though the plugin lets them by
      ...["aspect-ratio", "inset", "translate", "scale", "rotate"],
      // Wrong on a page that runs right to left
      /^(margin|padding|border)-(left|right)/,
    ],
    "declaration-property-value-disallowed-list": { "/text-align|float/": ["left", "right"] },
    "selector-pseudo-class-disallowed-list": ["is", "where"],
    "function-disallowed-list": ["color-mix"],
  },
};
