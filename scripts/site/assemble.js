// Arranges what Trunk built as a site for any plain file server. Usage: assemble.js BASE OUT

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { TRUNK, releaseFiles } from "./release.js";

const PAGES = ["", "play", "rules", "history", "import", "learn", "analysis", "review", "puzzles", "live"];
const FIXED = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
const BUDGETS = { play: 250_000, worker: 200_000 };

/** @typedef {Map<string, string | Uint8Array>} Files */

/** @param {string | Uint8Array} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string} entry @param {Record<string, string>} define */
function script(entry, define = {}) {
  return esbuild
    .buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, define })
    .outputFiles[0].text.trim();
}

/** @param {string} inlineScript */
function policy(inlineScript) {
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' '${integrity(inlineScript)}'`,
    "style-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    // A guest may be invited to any relay. Unencrypted ones must be on this device.
    "connect-src 'self' wss: ws://localhost:* ws://127.0.0.1:*",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {string} name @param {(string | Uint8Array | undefined)[]} contents @param {number} budget */
function weigh(name, contents, budget) {
  const bytes = contents.reduce((sum, content) => sum + gzipSync(content ?? "").length, 0);
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} KB gzipped, of ${budget / 1000} KB`);
  if (bytes > budget) {
    console.error(`${name} is over its budget.`);
    process.exitCode = 1;
  }
}

const [given = "/", out = "dist"] = process.argv.slice(2);
const base = `/${given}/`.replace(/\/+/g, "/");
if (!/^[\w./~-]+$/.test(base) || base.includes("/.")) {
  console.error(`The base must be a path such as /games/, not "${given}".`);
  process.exit(1);
}

const { files, firstLoad } = await releaseFiles();
const template = fs.readFileSync(`${TRUNK}/index.html`, "utf8").replace(/<!--.*?-->|^\s+/gms, "");
const early = script("src/site/early.js");
const origin = process.env.SITE_ORIGIN ?? "";
/** @type {Files} */
const site = new Map(FIXED.map((name) => [name, fs.readFileSync(`${TRUNK}/assets/${name}`)]));
const everything = [base, origin, template, early, ...files.values(), ...site.values()];
const release = createHash("sha256").update(everything.map(integrity).join()).digest("hex").slice(0, 12);
/** @type {Record<string, string>} */
const values = { base, origin, release, early, files: `${base}release/${release}/`, policy: policy(early) };
const page = template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);

// The cached page has no extension, so that hosts which rewrite or redirect HTML leave it alone.
for (const [name, content] of [...files, ["shell", page]]) site.set(`release/${release}/${name}`, content);
const cached = [...site].map(([name, content]) => [name, integrity(content)]);
const constants = { RELEASE: release, FILES: cached, PAGES: [...PAGES, "index.html"] };
site.set(
  "sw.js",
  script(
    "src/site/sw.js",
    Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  ),
);
for (const name of [...PAGES.map((route) => path.join(route, "index.html")), "404.html"]) site.set(name, page);
site.set("config.json", fs.readFileSync(`${TRUNK}/assets/config.json`));
site.set(".nojekyll", "");

fs.rmSync(out, { recursive: true, force: true });
for (const [name, content] of site) {
  fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  fs.writeFileSync(path.join(out, name), content);
}
weigh(
  "/play before the first move",
  [page, site.get("manifest.webmanifest"), ...firstLoad.map((name) => files.get(name))],
  BUDGETS.play,
);
weigh("The worker", [files.get("worker.js"), files.get("worker.wasm")], BUDGETS.worker);
