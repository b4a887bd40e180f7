// The catalogues in locales/, as the site needs them.

import fs from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** A message by which the app knows that it was sent this file, and not a host's error page. */
const END_OF_REST = "end_of_rest = .\n";

/** @param {string} language */
const source = (language) => fs.readFileSync(new URL(`../../locales/${language}.ftl`, import.meta.url), "utf8");

/**
 * Each message's lines, by its key. A key or a comment at the start of a line begins an entry.
 * @param {string} language @returns {Map<string, string>}
 */
function messages(language) {
  const entries = source(language).split(/^(?=[\w#-])/m);
  return new Map(entries.filter((entry) => !entry.startsWith("#")).map((entry) => [entry.split(/[ =]/)[0], entry]));
}

/**
 * The messages that some code can ask for, with those that they use. Code holds each of its keys as plain text.
 * @param {Map<string, string>} all @param {Buffer} code
 */
function keysIn(all, code) {
  const keys = new Set([...all.keys()].filter((key) => code.includes(key)));
  // This also visits the keys that it adds.
  for (const key of keys) {
    for (const [, used] of all.get(key)?.matchAll(/\{\s*(-?\w+)/g) ?? []) keys.add(used);
  }
  return keys;
}

/**
 * What a visitor downloads: the messages of the code that loads first, and then those of the parts.
 * @param {string} language @param {Uint8Array} app @param {Uint8Array[]} parts
 */
export function appCatalogues(language, app, parts) {
  const all = messages(language);
  const first = keysIn(all, Buffer.from(app));
  const rest = [...keysIn(all, Buffer.concat(parts))].filter((key) => !first.has(key));
  const text = (/** @type {string[]} */ keys) => keys.map((key) => all.get(key) ?? "").join("");
  return { first: text([...first]), rest: `${text(rest)}${END_OF_REST}` };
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
