// The catalogues in locales/, as the site needs them.

import fs from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { keysOfTemplate } from "./asked-keys.js";
import { languageTags, readCatalogue } from "./languages.js";

/**
 * Each message's lines, by its key. A key or a comment at the start of a line begins an entry.
 * @param {string} tag @returns {Map<string, string>}
 */
function messages(tag) {
  const entries = `${readCatalogue(tag)}\n`.split(/^(?=[\w#-])/m).filter((entry) => !entry.startsWith("#"));
  return new Map(entries.map((entry) => [entry.split(/[ =]/)[0], entry]));
}

/**
 * These keys, with those of the messages that they use.
 * @param {Map<string, string>} all @param {string[]} asked
 */
function withHelpers(all, asked) {
  const keys = new Set(asked);
  // This also visits the keys that it adds.
  for (const key of keys) {
    for (const [, used] of all.get(key)?.matchAll(/\{\s*([a-zA-Z][\w-]*)/g) ?? []) keys.add(used);
  }
  return keys;
}

/** A message that takes no argument. Throws if there is none. @param {string} tag @returns {(key: string) => string} */
export function wordsOf(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(readCatalogue(tag)));
  return (key) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`locales/${tag}.ftl has no message ${key}.`);
    return bundle.formatPattern(pattern);
  };
}

/** The picker's list. By this message the app also knows that it was sent this file, and not a host's error page. */
function languageList() {
  const lines = languageTags().map((tag) => ` ${tag} ${wordsOf(tag)("language_name")}\n`);
  return `language_list =\n${lines.join("")}`;
}

/**
 * What a visitor downloads of one language, by file name: the words of the page itself, the messages
 * of the code that loads first, and then those of the parts.
 * @param {string} tag @param {{ first: string[], rest: string[] }} asked The keys that the two kinds of code hold
 */
export function catalogueFiles(tag, asked) {
  const all = messages(tag);
  const first = withHelpers(all, ["language_formats", ...asked.first]);
  const rest = [...withHelpers(all, asked.rest)].filter((key) => !first.has(key));
  const text = (/** @type {string[]} */ keys) => keys.map((key) => all.get(key) ?? "").join("");
  const say = wordsOf(tag);
  const page = fs.readFileSync(new URL("../../index.html", import.meta.url), "utf8");
  // Link previews never see a translation.
  const pageKeys = ["language_direction", ...keysOfTemplate(page.replace(/<meta .*?>/g, ""))];
  return {
    [`${tag}.page.json`]: JSON.stringify(Object.fromEntries(pageKeys.map((key) => [key, say(key)]))),
    // Every host serves .txt, and compresses it.
    [`${tag}.txt`]: text([...first]),
    [`${tag}.rest.txt`]: text(rest) + languageList(),
  };
}

/**
 * Puts a message in the place of each `{{words.KEY}}`.
 * @param {string} template @param {string} tag @param {(text: string) => string} escape
 */
export function fillWords(template, tag, escape) {
  const say = wordsOf(tag);
  return template.replace(/\{\{words\.(\w+)\}\}/g, (_, key) => escape(say(key)));
}
