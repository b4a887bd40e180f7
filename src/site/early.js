// Runs inline, before the first paint: finds the site's folder and loads the app from it.

import { likelyBases, namesIndexFile, tidy } from "./base.js";

const root = document.documentElement;
const { release, route = "", base: builtBase = "" } = root.dataset;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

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
    addLink({ rel: "preload", href: `${files}${root.lang}.txt`, as: "fetch", crossorigin: "" }),
    addLink({ rel: "modulepreload", href: `${files}app.js` }),
  ];
  await new Promise((resolve) => (styles.onload = styles.onerror = resolve));
  // Some hosts answer a missing file with a page and no error, so look for the sheet's effect.
  const isThere = getComputedStyle(root).getPropertyValue("--ground") !== "";
  if (!isThere) [styles, ...others].forEach((link) => link.remove());
  return isThere;
}

/** @param {string} base @param {string} files */
async function startApp(base, files) {
  // A folder's own address may have come without its last slash.
  const path = `${tidy(location.pathname)}/` === base ? base : tidy(location.pathname);
  if (path !== location.pathname) history.replaceState(history.state, "", path + location.search + location.hash);
  root.dataset.base = base;
  root.dataset.links = namesIndexFile(path) ? "files" : "folders";
  addLink({ rel: "apple-touch-icon", href: `${base}icon-192.png` });
  addLink({ rel: "manifest", href: base + (namesIndexFile(path) ? "files.webmanifest" : "manifest.webmanifest") });

  await parsed;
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
    if (await tryFolder(files)) return startApp(base, files);
  }
  return giveUp(route === "404" ? "no-page" : "load-failure");
}

try {
  root.dataset.theme = localStorage.getItem("sttt.1.theme") ?? "system";
} catch {
  // Without storage the theme follows the system.
}
addEventListener("unhandledrejection", fail);
addEventListener("error", fail);
// Not every browser holds the first paint for a sheet that a script has added.
root.style.visibility = "hidden";
load().finally(() => root.removeAttribute("style"));
