// The catalogues in locales/, as the site needs them.

import fs from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** Comments, and the messages of the terminal and of the page before the app has loaded. */
const NOT_FOR_THE_APP = /^(#|terminal_|site_)/;

/** @param {string} language */
const source = (language) => fs.readFileSync(new URL(`../../locales/${language}.ftl`, import.meta.url), "utf8");

/** What a visitor downloads. An entry begins at each line that isn't indented. @param {string} language */
export function appCatalogue(language) {
  const entries = source(language).split(/^(?=\S)/m);
  return entries.filter((entry) => !NOT_FOR_THE_APP.test(entry)).join("");
}

/**
 * Puts a message's English in the place of each `{{words.KEY}}`. Throws if there is none.
 * @param {string} template @param {(text: string) => string} escape
 */
export function fillWords(template, escape) {
  const bundle = new FluentBundle("en", { useIsolating: false });
  bundle.addResource(new FluentResource(source("en")));
  return template.replace(/\{\{words\.(\w+)\}\}/g, (_, key) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`locales/en.ftl has no message ${key}.`);
    return escape(bundle.formatPattern(pattern));
  });
}
