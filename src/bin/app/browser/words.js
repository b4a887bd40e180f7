// The catalogue of the page's language, and Fluent's formatter.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { fetchText, releaseFile } from "./page.js";

const language = document.documentElement.lang;
// Only names can be in another script, and they come isolated.
const bundle = new FluentBundle(language, { useIsolating: false });
// These are counts, limits and places in a list, which people also type.
const NUMBERS = { useGrouping: false };
const numbers = new Intl.NumberFormat(language, NUMBERS);
/** @type {Intl.ListFormat | undefined} */
let lists;

/**
 * Resolves to whether the file came. Some hosts answer a missing file with a page and no error.
 * @param {string} name @param {string} key A message that the file is sure to have
 */
async function addFile(name, key) {
  if (!bundle.hasMessage(key)) bundle.addResource(new FluentResource((await fetchText(releaseFile(name))) ?? ""));
  return bundle.hasMessage(key);
}

/** Loads the words that the app starts with, or rejects. */
export async function loadCatalogue() {
  const name = `${language}.txt`;
  if (!(await addFile(name, "app_name"))) throw new Error(`The catalogue ${name} could not be loaded.`);
}

/** Loads the words of the parts that come on demand, and resolves to whether it could. */
export const loadRestOfWords = () => addFile(`${language}.rest.txt`, "end_of_rest");

/** @typedef {string | number} Value */

/** @returns {Record<string, Value | FluentNumber>} */
export const newArguments = () => ({});

/** @param {string} key @param {ReturnType<typeof newArguments>} values @returns {string} */
export function formatMessage(key, values) {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "number") values[name] = new FluentNumber(value, NUMBERS);
  }
  /** @type {Error[]} */
  const errors = [];
  const text = bundle.formatPattern(bundle.getMessage(key)?.value ?? key, values, errors);
  if (errors.length > 0 || !bundle.hasMessage(key)) console.error(`The message ${key} is missing or wrong.`, ...errors);
  return text;
}

/** @param {Value} value @returns {string} */
export const formatValue = (value) => (typeof value === "number" ? numbers.format(value) : value);

/** @param {Value[]} items @returns {string} */
export function formatList(items) {
  lists ??= new Intl.ListFormat(language, { type: "unit", style: "short" });
  return lists.format(items.map(formatValue));
}
