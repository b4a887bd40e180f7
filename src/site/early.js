// Runs inline, before the first paint: finds the site's folder, chooses the language, and loads the app from it.

import { likelyBases, namesIndexFile, tidy } from "./base.js";
import { noteEarlyTaps } from "./early-taps.js";
import { bestLanguage, fetchPageWords, linkManifest, showPageWords } from "./language.js";

const root = document.documentElement;
const { release, route = "", base: builtBase = "" } = root.dataset;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

const [english] = LANGUAGES;
const englishTitle = document.title;
const browserLanguage = bestLanguage(navigator.languages ?? [], LANGUAGES) ?? english;
const language = LANGUAGES.find((tag) => tag === stored("language")) ?? browserLanguage;

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(`sttt.1.${name}`);
  } catch {
    // Without storage the theme follows the system, and the language the browser.
    return null;
  }
}

/** @param {string} id */
async function showMessage(id) {
  await parsed;
  document.getElementById(id)?.removeAttribute("hidden");
}

/** The message goes with the placeholder, so a failure after the app has started shows nothing here. */
const fail = () => showMessage("load-failure");

/** @param {Record<string, string>} attributes */
function addLink(attributes) {
  const link = document.createElement("link");
  for (const [name, value] of Object.entries(attributes)) link.setAttribute(name, value);
  return document.head.appendChild(link);
}

/** Starts on the release's files. Resolves to whether they are in this folder. @param {string} files */
async function tryFolder(files) {
  document.querySelector("link[rel=icon]")?.setAttribute("href", `${files}icon.svg`);
  const styles = addLink({ rel: "stylesheet", href: `${files}app.css`, blocking: "render" });
  const others = [
    addLink({ rel: "preload", href: `${files}app.wasm`, as: "fetch", crossorigin: "" }),
    addLink({ rel: "preload", href: `${files}${language}.txt`, as: "fetch", crossorigin: "" }),
    addLink({ rel: "modulepreload", href: `${files}app.js` }),
  ];
  await new Promise((resolve) => (styles.onload = styles.onerror = resolve));
  // Some hosts answer a missing file with a page and no error, so look for the sheet's effect.
  const isThere = getComputedStyle(root).getPropertyValue("--ground") !== "";
  if (!isThere) [styles, ...others].forEach((link) => link.remove());
  return isThere;
}

/**
 * Offline, the language wanted may never have been fetched. Any that was is better than no game.
 * @param {string} files @param {ReturnType<typeof fetchPageWords>} wanted Its words, on their way
 */
async function translatePage(files, wanted) {
  for (const tag of new Set([language, ...LANGUAGES])) {
    const words = await (tag === language ? wanted : fetchPageWords(`${files}${tag}.page.json`));
    if (words) return showPageWords(tag, words);
  }
}

/** @param {string} base @param {string} files @param {ReturnType<typeof fetchPageWords> | undefined} words */
async function startApp(base, files, words) {
  // A folder's own address may have come without its last slash.
  const path = `${tidy(location.pathname)}/` === base ? base : tidy(location.pathname);
  if (path !== location.pathname) history.replaceState(history.state, "", path + location.search + location.hash);
  root.dataset.base = base;
  root.dataset.links = namesIndexFile(path) ? "files" : "folders";
  addLink({ rel: "apple-touch-icon", href: `${base}icon-192.png` });

  await parsed;
  if (words) await translatePage(files, words);
  linkManifest();
  for (const link of document.querySelectorAll("a[data-href]")) {
    const folder = base + link.getAttribute("data-href");
    link.setAttribute("href", namesIndexFile(path) ? folder.replace(/\/?$/, "/index.html") : folder);
  }
  const app = Object.assign(document.createElement("script"), { type: "module", src: `${files}app.js`, onerror: fail });
  document.head.append(app);
}

/** Without its styles the placeholder is only clutter. @param {string} id The message to show instead */
async function giveUp(id) {
  await showMessage(id);
  document.querySelectorAll(".sprites, #placeholder > div").forEach((element) => element.remove());
}

async function load() {
  if (location.protocol === "file:") return giveUp("no-server");
  for (const base of likelyBases(tidy(location.pathname), route, builtBase)) {
    const files = `${base}release/${release}/`;
    // The page is written in English. Offline, though, this may be the first that English is wanted.
    const isReady = language === english && navigator.onLine;
    const words = isReady ? undefined : fetchPageWords(`${files}${language}.page.json`);
    if (await tryFolder(files)) return startApp(base, files, words);
  }
  return giveUp(route === "404" ? "no-page" : "load-failure");
}

root.dataset.theme = stored("theme") ?? "system";
root.dataset.browserLanguage = browserLanguage;
if (language !== english) document.title = "";
addEventListener("unhandledrejection", fail);
addEventListener("error", fail);
noteEarlyTaps();
// Not every browser holds the first paint for a sheet that a script has added.
root.style.visibility = "hidden";
load().finally(() => {
  root.removeAttribute("style");
  document.title ||= englishTitle;
});
