// The HTML page, which every route gets a copy of.

import { createHash } from "node:crypto";
import * as esbuild from "esbuild";
import { fillWords } from "./catalogue.js";
import { readIcons } from "./icons.js";
import { ENGLISH, languageTags } from "./languages.js";

/** @param {string | Uint8Array} content */
export const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string} entry @param {esbuild.BuildOptions} options */
export function script(entry, options = {}) {
  const { outputFiles } = esbuild.buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
  });
  return (outputFiles?.[0].text ?? "").trim();
}

/** @param {string[]} inline The sources that allow the inline scripts */
function policy(inline) {
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${inline.join(" ")}`,
    "style-src 'self'",
    // Shared pictures are drawn from blobs.
    "img-src 'self' blob:",
    "manifest-src 'self'",
    "worker-src 'self'",
    // A guest may be invited to any relay. Unencrypted ones must be on this device.
    "connect-src 'self' wss: ws://localhost:* ws://127.0.0.1:*",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Fills in each `{{name}}` that has a value. @param {string} template @param {Record<string, string>} values */
const fill = (template, values) => template.replace(/\{\{(\w+)\}\}/g, (whole, name) => values[name] ?? whole);

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Trunk's `index.html` with all that its copies have in common. @param {string} html @param {boolean} isWatched */
export function commonPage(html, isWatched) {
  // Older browsers than the app's must get as far as being told so.
  const early = script("src/site/early.js", {
    target: "es2017",
    define: { LANGUAGES: JSON.stringify(languageTags()) },
  });
  const support = script("src/site/support.js", { target: "es5" });
  // Trunk's reloading script changes as it is served, so it has no hash.
  const inline = isWatched ? ["'unsafe-inline'"] : [early, support].map((text) => `'${integrity(text)}'`);
  const template = html
    .replace(/<!--.*?-->|<link data-trunk.*?>/gs, "")
    .replace(/^\s+/gm, "")
    .replace(/>(?=\{\{words\.(\w+)\}\}<)/g, ' data-words="$1">');
  return fill(fillWords(template, ENGLISH, escapeHtml), {
    early,
    support,
    policy: policy(inline),
    icons: readIcons().first,
  });
}

/**
 * @param {string} common @param {string} route One of the app's, or `404` for the not-found page
 * @param {{ release: string, base: string, origin: string }} site `base` is empty if the build was given none
 */
export function routePage(common, route, { release, base, origin }) {
  // Link previews and pages without JavaScript can't look for the site's folder.
  const depth = route === "404" ? 0 : route.split("/").filter(Boolean).length;
  const top = base || "../".repeat(depth);
  const picture = `${origin ? origin + (base || "/") : top}preview.png`;
  return fill(common, { release, route, base, picture, files: `${top}release/${release}/` });
}
