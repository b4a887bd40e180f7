// The languages: one for each catalogue in locales/.

import fs from "node:fs";

const FOLDER = new URL("../../locales/", import.meta.url);

/** The one that the others are translated from, and that the pages are written in. */
export const ENGLISH = "en";

/** Their tags, such as `pt-BR`, with English first. */
export function languageTags() {
  const tags = fs.readdirSync(FOLDER).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []);
  return [ENGLISH, ...tags.filter((tag) => tag !== ENGLISH).sort()];
}

/** Without the byte order mark that some editors add. @param {string} tag */
export const readCatalogue = (tag) => new TextDecoder().decode(fs.readFileSync(new URL(`${tag}.ftl`, FOLDER)));
