// The keys of the messages that the code and the pages ask for.

import fs from "node:fs";
import { ENGLISH } from "./languages.js";

const ROOT = new URL("../../", import.meta.url);
const TEMPLATES = ["index.html", "assets/manifest.webmanifest"];
/** Those that the scripts read. */
const SETTINGS = ["language_name", "language_direction", "language_formats", "language_plurals"];

/** @param {string} file */
const read = (file) => fs.readFileSync(new URL(file, ROOT), "utf8");

/** @param {string} text @param {RegExp} pattern */
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, key]) => key);

/** Tests and comments make no message needed. @param {string} file */
const rustCode = (file) =>
  read(file)
    .split("#[cfg(test)]\nmod tests {")[0]
    .replace(/^\s*\/\/.*/gm, "");

/** @param {string} template */
export const keysOfTemplate = (template) => captures(template, /\{\{words\.([a-z_]+)\}\}/g);

/** The terminal program's are in English only. @param {string} tag */
export function askedKeys(tag) {
  const sources = fs.readdirSync(new URL("src", ROOT), { recursive: true, encoding: "utf8" });
  const code = sources.filter((file) => file.endsWith(".rs")).map((file) => rustCode(`src/${file}`));
  const keys = [
    ...SETTINGS,
    ...TEMPLATES.map(read).flatMap(keysOfTemplate),
    ...code.flatMap((text) => captures(text, /\b(?:message|text)!\(\s*(\w+)/g)),
  ];
  return new Set(keys.filter((key) => tag === ENGLISH || !key.startsWith("terminal_")));
}
