// The studies, by their ids.

import { textStore } from "./texts.js";

export const { save, load, list, remove, watch } = textStore({
  database: "sttt-studies",
  store: "studies",
  journal: "sttt.1.study.",
});
