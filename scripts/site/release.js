// The files of one release. None of them depends on the folder that the site is served from.

import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";
import { appCatalogue } from "./catalogue.js";
import { optimise } from "./wasm.js";

const OLDEST_BROWSERS = ["chrome105", "firefox110", "safari16.4"];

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

/** @param {string} built @returns {Promise<[string, Uint8Array][]>} */
async function smallWasm(built) {
  const parts = fs.readdirSync(`${built}/parts`).filter((name) => name.endsWith(".wasm"));
  /** @type {[string, Uint8Array][]} */
  const files = [
    ["app.wasm", await optimise(`${built}/app_bg.wasm`, ["-Oz"])],
    ["worker.wasm", await optimise(`${built}/worker_bg.wasm`, ["-O3", "--enable-simd"])],
  ];
  for (const part of parts) files.push([part, await optimise(`${built}/parts/${part}`, ["-Oz"])]);
  return files;
}

/** These keep their functions' names, for a panic's stack. @param {string} built @returns {[string, Uint8Array][]} */
const wholeWasm = (built) =>
  ["app", "worker"].map((name) => [`${name}.wasm`, fs.readFileSync(`${built}/${name}_bg.wasm`)]);

/**
 * @param {string} built What Trunk built
 * @param {{ isSplit: boolean, isWatched: boolean }} mode
 * @returns {Promise<{ files: Map<string, Uint8Array>, firstLoad: string[] }>} `firstLoad` names what every page needs at once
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
    esbuild.build({ ...options, entryPoints: { app: "style/main.css" } }),
  ]);
  const files = new Map(isSplit ? await smallWasm(built) : wholeWasm(built));
  for (const file of bundles.flatMap(({ outputFiles }) => outputFiles))
    files.set(path.basename(file.path), file.contents);
  for (const name of ["icon.svg", "puzzles.tsv"]) files.set(name, fs.readFileSync(`${built}/assets/${name}`));
  // Every host serves .txt, and compresses it.
  files.set("en.txt", Buffer.from(appCatalogue("en")));

  const shared = bundles[0].metafile.outputs["app.js"].imports.filter(({ kind }) => kind === "import-statement");
  const chunks = shared.map((chunk) => path.basename(chunk.path));
  return { files, firstLoad: ["app.js", "app.wasm", "app.css", "en.txt", "icon.svg", ...chunks] };
}
