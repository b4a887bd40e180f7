// Choosing the page's language, and putting the words of the page itself into it.

/** @typedef {Record<string, string>} PageWords By their keys in the catalogue */

/** @param {string} tag */
const primary = (tag) => tag.toLowerCase().split("-")[0];

/**
 * The first of the wanted languages that there is, in its own variety if there are several.
 * @param {readonly string[]} wanted @param {string[]} tags
 */
export function bestLanguage(wanted, tags) {
  for (const wish of wanted) {
    const varieties = tags.filter((tag) => primary(tag) === primary(wish));
    const match = varieties.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ?? varieties[0];
    if (match) return match;
  }
  return undefined;
}

/** Some hosts answer a missing file with a page and no error. @param {string} address @returns {Promise<PageWords | undefined>} */
export async function fetchPageWords(address) {
  try {
    return await (await fetch(address)).json();
  } catch {
    return undefined;
  }
}

/** Translates each element with `data-words`, and names the language. @param {string} tag @param {PageWords} words */
export function showPageWords(tag, words) {
  const root = document.documentElement;
  root.lang = tag;
  root.dir = words.language_direction;
  for (const part of [document, ...[...document.querySelectorAll("template")].map(({ content }) => content)]) {
    for (const element of part.querySelectorAll("[data-words]")) {
      element.textContent = words[element.getAttribute("data-words") ?? ""];
    }
  }
  linkManifest();
}

/** The installed app has its name in the language shown. */
export function linkManifest() {
  const { lang, dataset } = document.documentElement;
  const name = `${dataset.links === "files" ? "files" : "manifest"}${lang === "en" ? "" : `.${lang}`}.webmanifest`;
  const link =
    document.querySelector("link[rel=manifest]") ?? document.head.appendChild(document.createElement("link"));
  Object.assign(link, { rel: "manifest", href: dataset.base + name });
}
