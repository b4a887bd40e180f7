// Speaking a catalogue's language in a test, and the pseudo-language.

import fs from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Transformer, parse, serialize } from "@fluent/syntax";
import { readCatalogue } from "../../scripts/site/languages.js";
import { ROOT } from "./helpers.js";

/** What steers the direction of text, and takes no room. */
export const STEERING = /[\u200f\u2068\u2069]/g;

/** `say` gives a message's text, and `like` a pattern for it whatever steers its direction. */
export function speaker(source, tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const say = (key, values) => bundle.formatPattern(bundle.getMessage(key).value, values);
  const like = (key, values) => {
    const marks = `${STEERING.source}*`;
    const letters = [...say(key, values)].map((letter) =>
      letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&").replace(/\s/, "\\s"),
    );
    return new RegExp(`^${marks}${letters.join(marks)}${marks}$`);
  };
  return { say, like };
}

export const speak = (tag) => speaker(readCatalogue(tag), tag);

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķĺḿñóþʠŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓÞǪŔŠŢÚṼŴẊÝŽ";
const GROWTH = 0.4;

/** With no ASCII letter, and longer by as much as translations run. The words share the growth. */
export function pseudo(text) {
  const growthOfLetter = (GROWTH * text.length) / text.replace(/[^a-z]/gi, "").length;
  let owed = 0.5;
  return text.replace(/[a-z]/gi, (letter) => {
    owed += growthOfLetter;
    const extra = Math.floor(owed);
    owed -= extra;
    return ACCENTED[PLAIN.indexOf(letter)].repeat(1 + extra);
  });
}

/** Greek has English's plurals, and writes dates with no Latin letter. */
const PSEUDO_SETTINGS = { language_formats: "el", language_direction: "ltr", language_week: "monday" };

class Pseudo extends Transformer {
  visitMessage(message) {
    const key = message.id.name;
    if (key in PSEUDO_SETTINGS) message.value.elements[0].value = PSEUDO_SETTINGS[key];
    return key in PSEUDO_SETTINGS || key === "language_list" ? message : this.genericVisit(message);
  }

  visitTextElement(element) {
    return Object.assign(element, { value: pseudo(element.value) });
  }
}

const pseudoCatalogue = (source) => serialize(new Pseudo().visit(parse(source, {})), {});

export const speakPseudo = () => speaker(pseudoCatalogue(readCatalogue("en")), "en");

/** Serves the pseudo-language, made from the built English, in the place of the language `tag`. */
export function servePseudo(context, tag) {
  return context.route(`**/release/*/${tag}.*`, (route) => {
    const { pathname } = new URL(route.request().url());
    const english = fs.readFileSync(
      `${ROOT}dist${pathname.replace(/^.*(?=\/release\/)/, "").replace(`/${tag}.`, "/en.")}`,
      "utf8",
    );
    if (!pathname.endsWith(".json")) return route.fulfill({ body: pseudoCatalogue(english) });
    const words = Object.entries(JSON.parse(english)).map(([key, text]) => [key, PSEUDO_SETTINGS[key] ?? pseudo(text)]);
    return route.fulfill({ json: Object.fromEntries(words) });
  });
}

/** Runs in the page, and returns the Latin words that are shown or spoken. Text to copy, and languages' names, don't count. */
export function latinWords() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("script, noscript, style, textarea, body [lang]")) continue;
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
  }
  return [...new Set(texts.flatMap((text) => text.replace(/\bwss?:\S+/g, "").match(/[a-z]{2,}/gi) ?? []))];
}
