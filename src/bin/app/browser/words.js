// The catalogue of the page's language, and Fluent's formatter.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { fetchPageWords, showPageWords } from "../../../site/language.js";
import { fetchText, holdLanguage, releaseFile } from "./page.js";

const root = document.documentElement;
const FIRST_STRONG_ISOLATE = "\u2068";
const RIGHT_TO_LEFT_MARK = "\u200f";
/** The build ends a language's second file with this message. */
const LANGUAGES = "language_list";

/** Of the language's numbers, dates and lists. */
let locale = "en";
let bundle = new FluentBundle(locale);
/** The language's own, from 0 to 9. */
let digits = [..."0123456789"];
/** @type {Intl.ListFormat | undefined} */
let lists;

/**
 * Nothing unless it has the message `key`. Some hosts answer a missing file with a page and no error.
 * @param {string} name @param {string} key
 */
async function fetchMessages(name, key) {
  const messages = new FluentResource((await fetchText(releaseFile(name))) ?? "");
  return messages.body.some(({ id }) => id === key) ? messages : undefined;
}

/** @param {string} tag */
const fetchFirst = (tag) => fetchMessages(`${tag}.txt`, "language_formats");
/** @param {string} tag */
const fetchRest = (tag) => fetchMessages(`${tag}.rest.txt`, LANGUAGES);

/** Takes up the language that the page names. @param {FluentResource} first */
function adopt(first) {
  locale = String(first.body.find(({ id }) => id === "language_formats")?.value);
  // Among right-to-left words, notation and Latin names must keep their own order. Elsewhere only
  // names can be in another script, and they come isolated.
  bundle = new FluentBundle(locale, { useIsolating: root.dir === "rtl" });
  bundle.addResource(first);
  const numbers = new Intl.NumberFormat(locale);
  digits = digits.map((_, digit) => numbers.format(digit));
  lists = undefined;
}

/** Loads the words that the app starts with, or rejects. */
export async function loadCatalogue() {
  const first = await fetchFirst(root.lang);
  if (!first) throw new Error(`The catalogue ${root.lang}.txt could not be loaded.`);
  adopt(first);
}

/** Loads the words of the parts that come on demand, and resolves to whether it could. */
export async function loadRestOfWords() {
  if (!bundle.hasMessage(LANGUAGES)) {
    const rest = await fetchRest(root.lang);
    if (rest) bundle.addResource(rest);
  }
  return bundle.hasMessage(LANGUAGES);
}

/** Counts the requests for another language, of which only the last holds. */
let changes = 0;

/** Resolves to whether the page is now in this language. If not, nothing has changed. @param {string} tag */
export async function changeLanguage(tag) {
  const change = ++changes;
  if (tag === root.lang) return true;
  const fetching = fetchPageWords(releaseFile(`${tag}.page.json`));
  const [page, first, rest] = await Promise.all([fetching, fetchFirst(tag), fetchRest(tag)]);
  if (!page || !first || !rest || change !== changes) return false;
  showPageWords(tag, page);
  adopt(first);
  bundle.addResource(rest);
  holdLanguage();
  return true;
}

/** A line for each language: its tag, a space, and its own name. */
export const languageList = () => formatMessage(LANGUAGES, {});

/** @typedef {string | number} Value */

/** A count, a limit or a place in a list. People also type these, so their digits aren't grouped. */
class Count extends FluentNumber {
  toString() {
    return formatValue(this.value);
  }
}

/** @returns {Record<string, Value | FluentNumber>} */
export const newArguments = () => ({});

/** @param {string} key @param {ReturnType<typeof newArguments>} values @returns {string} */
export function formatMessage(key, values) {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "number") values[name] = new Count(value);
  }
  /** @type {Error[]} */
  const errors = [];
  const text = bundle.formatPattern(bundle.getMessage(key)?.value ?? key, values, errors);
  if (errors.length > 0 || !bundle.hasMessage(key)) console.error(`The message ${key} is missing or wrong.`, ...errors);
  // With all its words in isolates, it would pass for left-to-right inside another, or in a tab's title.
  return root.dir === "rtl" && text.startsWith(FIRST_STRONG_ISOLATE) ? RIGHT_TO_LEFT_MARK + text : text;
}

/** @param {Value} value @returns {string} */
export const formatValue = (value) => (typeof value === "number" ? formatDigits(String(value)) : value);

/** @param {string} text */
export const formatDigits = (text) => text.replace(/\d/g, (digit) => digits[Number(digit)]);

/** What isn't a whole date, such as `2026-12-25`, stays as it is. @param {string} text */
export function formatDate(text) {
  const date = new Date(text);
  const isWhole = date.toJSON()?.slice(0, 10) === text;
  return isWhole ? date.toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }) : text;
}

/** @param {Value[]} items @returns {string} */
export function formatList(items) {
  lists ??= new Intl.ListFormat(locale, { style: "narrow" });
  return lists.format(items.map(formatValue));
}
