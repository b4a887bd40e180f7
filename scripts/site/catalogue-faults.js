// What is wrong with a catalogue, by the English one and by the code that asks for its messages.

import { parse, Visitor } from "@fluent/syntax";

/** @typedef {import("@fluent/syntax").Message} Message */

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];
/** Every plural form that a count in the app can take is that of one of these. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);
const SETTINGS = {
  language_direction: ["ltr", "rtl"],
  language_plurals: ["yes", "no"],
  language_week: ["monday", "saturday", "sunday"],
};

/** What a message does with its arguments, through all the messages that it uses. */
class Uses extends Visitor {
  /** The arguments that it prints or selects by. @type {Set<string>} */
  arguments = new Set();
  /** @type {Set<string>} */
  printed = new Set();
  /** @type {{ argument: string, keys: string[], fallback: string }[]} */
  choices = [];
  /** @type {Set<string>} */
  messages = new Set();
  /** @type {string[]} */
  faults = [];
  /** The messages that lead to the one being read. @type {string[]} */
  #path = [];

  /** @param {Map<string, Message>} catalogue @param {string} key */
  constructor(catalogue, key) {
    super();
    this.catalogue = catalogue;
    this.#read(key);
  }

  /** @param {string} key */
  #read(key) {
    const pattern = this.catalogue.get(key)?.value;
    if (!pattern) return void this.faults.push(`uses ${key}, which is missing`);
    if (this.#path.includes(key)) return void this.faults.push(`uses ${key} inside itself`);
    this.messages.add(key);
    this.#path.push(key);
    this.visit(pattern);
    this.#path.pop();
  }

  /** @param {import("@fluent/syntax").MessageReference} reference */
  visitMessageReference({ id, attribute }) {
    this.#read(attribute ? `${id.name}.${attribute.name}` : id.name);
  }

  /** @param {import("@fluent/syntax").VariableReference} reference */
  visitVariableReference({ id }) {
    this.arguments.add(id.name);
    this.printed.add(id.name);
  }

  /** @param {import("@fluent/syntax").SelectExpression} choice */
  visitSelectExpression({ selector, variants }) {
    if (selector.type !== "VariableReference") return void this.faults.push("selects by something that is no argument");
    const keys = variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
    const fallback = keys[variants.findIndex((variant) => variant.default)];
    if (new Set(keys).size < keys.length) this.faults.push(`has a variant of $${selector.id.name} twice`);
    this.arguments.add(selector.id.name);
    this.choices.push({ argument: selector.id.name, keys, fallback });
    for (const variant of variants) this.visit(variant.value);
  }

  visitTermReference() {
    this.faults.push("uses a term; use a helper message");
  }

  visitFunctionReference() {
    this.faults.push("calls a function; the app formats numbers itself");
  }

  /** Every key by which it selects on an argument. @param {string} argument */
  keysOf(argument) {
    return this.choices.filter((choice) => choice.argument === argument).flatMap(({ keys }) => keys);
  }
}

/** @param {string} key */
const isNumber = (key) => /^\d+$/.test(key);
/** `other` is also the usual name for "any other side". @param {string} key */
const marksPlural = (key) => key !== "other" && PLURAL_FORMS.includes(key);

/** @param {string} source @param {string[]} faults Those of its syntax are added */
function readMessages(source, faults) {
  /** @type {Map<string, Message>} */
  const messages = new Map();
  for (const entry of parse(source, {}).body) {
    if (entry.type === "Junk") {
      const line = source.slice(0, entry.annotations[0].span?.start).split("\n").length;
      faults.push(`line ${line}: ${entry.annotations[0].message}`);
    } else if (entry.type === "Term") {
      faults.push(`-${entry.id.name} is a term; use a helper message`);
    } else if (entry.type === "Message") {
      if (messages.has(entry.id.name)) faults.push(`${entry.id.name} is there twice`);
      messages.set(entry.id.name, entry);
    }
  }
  return messages;
}

/** The text of a message that is plain text. @param {Map<string, Message>} messages @param {string} key */
function plainText(messages, key) {
  const [element] = messages.get(key)?.value?.elements ?? [];
  return element?.type === "TextElement" ? element.value : "";
}

/** Such as `pt` for `pt-BR`, or nothing if that is no locale. @param {string} locale */
function languageOf(locale) {
  try {
    return new Intl.Locale(locale).language;
  } catch {
    return undefined;
  }
}

/** @param {Map<string, Message>} messages @param {string} tag */
function settingFaults(messages, tag) {
  const faults = Object.entries(SETTINGS)
    .filter(([key, allowed]) => !allowed.includes(plainText(messages, key)))
    .map(([key, allowed]) => `${key} must be ${allowed.join(" or ")}`);
  if (languageOf(plainText(messages, "language_formats")) !== languageOf(tag)) {
    faults.push(`language_formats must be a locale of ${tag}`);
  }
  return faults;
}

/** @param {Uses} own @param {Uses} english @param {Set<string>} knownKeys Those that English has for any argument */
function argumentFaults(own, english, knownKeys) {
  const faults = [];
  for (const argument of own.arguments) {
    if (!english.arguments.has(argument)) faults.push(`is not given $${argument}`);
    const isKnown = (/** @type {string} */ key) =>
      isNumber(key) || PLURAL_FORMS.includes(key) || knownKeys.has(`${argument} ${key}`);
    for (const key of own.keysOf(argument)) if (!isKnown(key)) faults.push(`$${argument} is never ${key}`);
  }
  for (const argument of english.printed) {
    if (!own.printed.has(argument)) faults.push(`doesn't show $${argument}`);
  }
  for (const { argument, keys, fallback } of english.choices) {
    // Whether "you" needs words of its own is a matter of grammar, as plurals are.
    const meant = keys.filter((key) => key !== fallback && key !== "you" && !PLURAL_FORMS.includes(key));
    for (const key of meant) if (!own.keysOf(argument).includes(key)) faults.push(`has no [${key}] for $${argument}`);
  }
  return faults;
}

/** @param {Uses} own @param {Uses} english @param {Intl.PluralRules} rules @param {boolean} hasPlurals */
function pluralFaults(own, english, rules, hasPlurals) {
  const faults = [];
  for (const argument of english.arguments) {
    const isLost = english.keysOf(argument).some(marksPlural) && !own.keysOf(argument).some(marksPlural);
    if (hasPlurals && isLost) faults.push(`has no plural forms for $${argument}`);
  }
  const possible = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
  for (const { argument, keys } of own.choices.filter(({ keys }) => keys.some(marksPlural))) {
    const needed = new Set(COUNTS.filter((count) => !keys.includes(`${count}`)).map((count) => rules.select(count)));
    for (const form of needed) if (!keys.includes(form)) faults.push(`has no plural form [${form}] for $${argument}`);
    for (const key of keys.filter(marksPlural)) {
      if (!possible.includes(key)) faults.push(`has the plural form [${key}], which this language lacks`);
    }
  }
  return faults;
}

/**
 * @param {{ tag: string, source: string }} catalogue
 * @param {string} englishSource
 * @param {Set<string>} asked The keys that this language must have, since code asks for them
 * @returns {string[]}
 */
export function catalogueFaults({ tag, source }, englishSource, asked) {
  /** @type {string[]} */
  const faults = [];
  const messages = readMessages(source, faults);
  const english = readMessages(englishSource, []);
  faults.push(...settingFaults(messages, tag));
  const rules = new Intl.PluralRules(tag);
  const hasPlurals = plainText(messages, "language_plurals") === "yes";
  const choices = [...english.keys()].flatMap((key) => new Uses(english, key).choices);
  const knownKeys = new Set(choices.flatMap(({ argument, keys }) => keys.map((key) => `${argument} ${key}`)));

  const used = new Set();
  for (const key of asked) {
    if (!messages.get(key)?.value) {
      faults.push(`${key} is missing`);
      continue;
    }
    const own = new Uses(messages, key);
    const model = new Uses(english, key);
    const found = [
      ...own.faults,
      ...argumentFaults(own, model, knownKeys),
      ...pluralFaults(own, model, rules, hasPlurals),
    ];
    faults.push(...new Set(found.map((fault) => `${key}: ${fault}`)));
    for (const reached of own.messages) used.add(reached);
  }
  for (const key of messages.keys()) if (!used.has(key)) faults.push(`${key} is not used`);
  return faults;
}
