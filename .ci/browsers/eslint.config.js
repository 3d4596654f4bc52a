import compat from "eslint-plugin-compat";
import { BROWSERS } from "./oldest.js";

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2019 }, // The last edition whose syntax iOS 12 reads
    settings: {
      browsers: BROWSERS,
      lintAllEsApis: true,
      polyfills: [
        "AbortController", // iOS 12.0 and 12.1 have it, but let the request run on.
        "AudioContext", // sound.js offers sound only where there is one.
      ],
    },
  },
];
