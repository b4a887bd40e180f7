// Arranges what Trunk built as a site for any plain file server. Usage: assemble.js BUILT OUT [BASE]

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { fillWords } from "./catalogue.js";
import { iconLicence } from "./icons.js";
import { ENGLISH, languageTags } from "./languages.js";
import { commonPage, integrity, routePage, script } from "./page.js";
import { releaseFiles } from "./release.js";
import { readRoutes } from "./routes.js";

const ICONS = ["icon-192.png", "icon-512.png"];
const BUDGETS = { play: 235_500, worker: 137_000 };

/** @param {(string | Uint8Array | undefined)[]} contents */
const weigh = (contents) => contents.reduce((sum, content) => sum + gzipSync(content ?? "").length, 0);

/** @param {string} name @param {number} bytes @param {number} budget */
function report(name, bytes, budget) {
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} KB gzipped, of ${budget / 1000} KB`);
  if (bytes > budget) {
    console.error(`${name} is over its budget.`);
    process.exitCode = 1;
  }
}

/** @param {Record<string, unknown>} constants */
function serviceWorker(constants) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  return script("src/site/sw.js", { define });
}

/** @param {string} file @param {string} tag */
function readManifest(file, tag) {
  const escapeJson = (/** @type {string} */ text) => JSON.stringify(text).slice(1, -1);
  return JSON.parse(fillWords(fs.readFileSync(file, "utf8"), tag, escapeJson));
}

/** @param {string} kind @param {string} tag */
const manifestName = (kind, tag) => (tag === ENGLISH ? `${kind}.webmanifest` : `${kind}.${tag}.webmanifest`);

/** Where a host serves files only, the installed app must open one. @param {string} key @param {unknown} value */
function withIndexFiles(key, value) {
  if (!["start_url", "url", "action"].includes(key)) return value;
  return String(value).replace(/^[^#]*/, (route) => path.posix.join(route, "index.html"));
}

function readOrigin() {
  const given = process.env.SITE_ORIGIN ?? "";
  if (given === "" || /^https?:\/\/[\w.:-]+\/?$/.test(given)) return given.replace(/\/$/, "");
  console.error(`SITE_ORIGIN must be an origin such as https://example.org, not "${given}".`);
  process.exit(1);
}

const [built, out, publicUrl = "/"] = process.argv.slice(2);
const html = fs.readFileSync(`${built}/index.html`, "utf8");
const isSplit = fs.existsSync(`${built}/parts`);
// Only `trunk serve` adds its reloading script.
const isWatched = html.includes("__TRUNK_ADDRESS__");
const base = new URL(publicUrl, "http://host").pathname.replace(/^\/$/, "");
const origin = readOrigin();
const routes = readRoutes();

const { files, firstLoad } = await releaseFiles(built, { isSplit, isWatched });
const common = commonPage(html, isWatched);
/** @type {Map<string, string | Uint8Array>} */
const site = new Map(ICONS.map((name) => [name, fs.readFileSync(`${built}/assets/${name}`)]));
for (const tag of languageTags()) {
  const manifest = readManifest(`${built}/assets/manifest.webmanifest`, tag);
  site.set(manifestName("manifest", tag), JSON.stringify(manifest));
  site.set(manifestName("files", tag), JSON.stringify(manifest, withIndexFiles));
}
const everything = [base, origin, common, ...routes, ...files.values(), ...site.values()];
const release = createHash("sha256").update(everything.map(integrity).join()).digest("hex").slice(0, 12);
for (const [name, content] of files) site.set(`release/${release}/${name}`, content);

/** What alone needs a file, if anything does: the relays, or one language. @param {string} name */
function extraOf(name) {
  if (/\/client-\w+\.js$/.test(name)) return "live";
  const isManifest = (/** @type {string} */ tag) =>
    ["manifest", "files"].some((kind) => name === manifestName(kind, tag));
  return languageTags().find((tag) => name.startsWith(`release/${release}/${tag}.`) || isManifest(tag)) ?? "";
}

const cached = [...site].map(([name, content]) => [name, integrity(content), extraOf(name)]);
site.set(
  "sw.js",
  isWatched ? script("src/site/dev/sw.js") : serviceWorker({ RELEASE: release, FILES: cached, ROUTES: routes }),
);
for (const route of routes)
  site.set(path.join(route, "index.html"), routePage(common, route, { release, base, origin }));
site.set("404.html", routePage(common, "404", { release, base, origin }));
site.set("preview.png", fs.readFileSync(`${built}/assets/preview.png`));
site.set("icons-licence.txt", iconLicence());
site.set("config.json", fs.readFileSync(`${built}/assets/config.json`));

fs.rmSync(out, { recursive: true, force: true });
for (const [name, content] of site) {
  fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  fs.writeFileSync(path.join(out, name), content);
}
if (isWatched) fs.symlinkSync(path.resolve("style"), path.join(out, "style"));
if (isSplit) {
  const common = weigh([site.get("play/index.html"), ...firstLoad.map((name) => files.get(name))]);
  /** The page comes with its own words in English. @param {string} tag */
  const weighWords = (tag) =>
    weigh([site.get(manifestName("manifest", tag)), files.get(`${tag}.txt`)]) +
    (tag === ENGLISH ? 0 : weigh([files.get(`${tag}.page.json`)]));
  const [heaviest] = languageTags().sort((one, other) => weighWords(other) - weighWords(one));
  report("/play before the first move", common + weighWords(ENGLISH), BUDGETS.play);
  report(`/play in the heaviest language (${heaviest})`, common + weighWords(heaviest), BUDGETS.play);
  report("The worker", weigh([files.get("worker.js"), files.get("worker.wasm")]), BUDGETS.worker);
}
