// The files of one release. None of them depends on the folder that the site is served from.

import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";
import { askedKeys } from "./asked-keys.js";
import { catalogueFiles } from "./catalogue.js";
import { readIcons } from "./icons.js";
import { ENGLISH, languageTags } from "./languages.js";
import { optimise } from "./wasm.js";

const OLDEST_BROWSERS = ["chrome105", "firefox110", "safari16.4"];
const SMALL = [
  // Copies of generic code compress best whole and alike. -Oz makes a smaller file that is larger gzipped.
  "-O2",
  "--skip-pass=merge-similar-functions",
  // The first kilobyte is the far end of Rust's stack.
  "--low-memory-unused",
];

/**
 * Resolves `#browser/`, by which the Rust imports its JavaScript, and `#built/`, the other way round.
 * @param {string} built @returns {esbuild.Plugin}
 */
function folders(built) {
  return {
    name: "folders",
    setup(build) {
      for (const [name, folder] of Object.entries({ "#browser/": "src/bin/app/browser", "#built/": built })) {
        build.onResolve({ filter: new RegExp(`^${name}`) }, (wanted) => ({
          path: fs.realpathSync(path.join(folder, wanted.path.slice(name.length))),
        }));
      }
    },
  };
}

/** @typedef {{ app: Uint8Array, worker: Uint8Array, parts: Map<string, Uint8Array> }} Wasm */

/** @param {string} built @returns {Promise<Wasm>} */
async function smallWasm(built) {
  const parts = new Map();
  for (const name of fs.readdirSync(`${built}/parts`)) {
    if (name.endsWith(".wasm")) parts.set(name, await optimise(`${built}/parts/${name}`, SMALL));
  }
  const app = await optimise(`${built}/app_bg.wasm`, SMALL);
  const worker = await optimise(`${built}/worker_bg.wasm`, ["-O3", "--enable-simd"]);
  return { app, worker, parts };
}

/** These keep their functions' names, for a panic's stack. @param {string} built @returns {Wasm} */
function wholeWasm(built) {
  const app = fs.readFileSync(`${built}/app_bg.wasm`);
  const worker = fs.readFileSync(`${built}/worker_bg.wasm`);
  return { app, worker, parts: new Map() };
}

/** The messages that some code can ask for. It holds each of its keys as plain text. @param {Buffer} code */
const keysIn = (code) => [...askedKeys(ENGLISH)].sort().filter((key) => code.includes(key));

/**
 * @param {string} built What Trunk built
 * @param {{ isSplit: boolean, isWatched: boolean }} mode
 * @returns {Promise<{ files: Map<string, Uint8Array>, firstLoad: string[] }>} `firstLoad` names what every page needs at once, besides its words
 */
export async function releaseFiles(built, { isSplit, isWatched }) {
  /** @satisfies {esbuild.BuildOptions} */
  const options = {
    bundle: true,
    minify: isSplit,
    write: false,
    outdir: ".",
    metafile: true,
    target: OLDEST_BROWSERS,
    logLevel: "error",
    plugins: [folders(built)],
  };
  const inject = ["src/site/any-type.js"];
  const app = isWatched ? "src/site/dev/app.js" : "src/site/app.js";
  const bundles = await Promise.all([
    esbuild.build({ ...options, entryPoints: { app }, format: "esm", splitting: true, inject }),
    esbuild.build({ ...options, entryPoints: ["src/site/worker.js"], inject }),
    esbuild.build({ ...options, entryPoints: { app: "style/main.css", rest: "style/rest.css" } }),
  ]);
  const { app: code, worker, parts } = isSplit ? await smallWasm(built) : wholeWasm(built);
  const files = new Map([["app.wasm", code], ["worker.wasm", worker], ...parts]);
  for (const file of bundles.flatMap(({ outputFiles }) => outputFiles))
    files.set(path.basename(file.path), file.contents);
  for (const name of ["icon.svg", "puzzles.tsv"]) files.set(name, fs.readFileSync(`${built}/assets/${name}`));
  files.set("rest.svg", Buffer.from(readIcons().rest));
  const asked = { first: keysIn(Buffer.from(code)), rest: keysIn(Buffer.concat([...parts.values()])) };
  for (const tag of languageTags()) {
    for (const [name, text] of Object.entries(catalogueFiles(tag, asked))) files.set(name, Buffer.from(text));
  }

  const shared = bundles[0].metafile.outputs["app.js"].imports.filter(({ kind }) => kind === "import-statement");
  const chunks = shared.map((chunk) => path.basename(chunk.path));
  return { files, firstLoad: ["app.js", "app.wasm", "app.css", "icon.svg", ...chunks] };
}
