// The files of one release, bundled and optimised. None of them depends on the site's base path.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";

export const TRUNK = "target/trunk";
const SPLIT = "target/split";
const OPTIMISED = "target/optimised";
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "reference-types",
  "multivalue",
];

/** Runs wasm-opt, unless it has seen this file before. @param {string} file @param {string[]} flags */
async function optimise(file, flags) {
  const all = [...flags, ...FEATURES.map((feature) => `--enable-${feature}`)];
  const result = `${OPTIMISED}/${createHash("sha256").update(fs.readFileSync(file)).update(all.join()).digest("hex")}`;
  if (!fs.existsSync(result)) {
    fs.mkdirSync(OPTIMISED, { recursive: true });
    await promisify(execFile)("wasm-opt", [file, ...all, "-o", `${result}.part`]);
    fs.renameSync(`${result}.part`, result);
  }
  return withoutCustomSections(fs.readFileSync(result));
}

/** The linker's relocations are for the splitter only, and wasm-opt keeps them. @param {Buffer} wasm */
function withoutCustomSections(wasm) {
  const kept = [wasm.subarray(0, 8)];
  for (let start = 8, end; start < wasm.length; start = end) {
    let [size, shift] = [0, 0];
    end = start + 1;
    do size += (wasm[end] & 127) << (7 * shift++);
    while (wasm[end++] & 128);
    end += size;
    if (wasm[start] !== 0) kept.push(wasm.subarray(start, end));
  }
  return Buffer.concat(kept);
}

/** @returns {Promise<{ files: Map<string, Uint8Array>, firstLoad: string[] }>} `firstLoad` names what every page needs at once */
export async function releaseFiles() {
  fs.copyFileSync(`${SPLIT}/__wasm_split.js`, `${TRUNK}/__wasm_split.js`);
  /** @satisfies {esbuild.BuildOptions} */
  const options = {
    bundle: true,
    minify: true,
    write: false,
    outdir: ".",
    metafile: true,
    target: ["es2022", "safari16"],
    logLevel: "error",
  };
  const inject = ["src/site/any-type.js"];
  const bundles = await Promise.all([
    esbuild.build({ ...options, entryPoints: ["src/site/app.js"], format: "esm", splitting: true, inject }),
    esbuild.build({ ...options, entryPoints: ["src/site/worker.js"], inject }),
    esbuild.build({ ...options, entryPoints: { app: "style/main.css" } }),
  ]);
  const files = new Map(
    bundles.flatMap(({ outputFiles }) => outputFiles.map((file) => [path.basename(file.path), file.contents])),
  );

  files.set("app.wasm", await optimise(`${TRUNK}/app_bg.wasm`, ["-Oz"]));
  files.set("worker.wasm", await optimise(`${TRUNK}/worker_bg.wasm`, ["-O3", "--enable-simd"]));
  for (const part of fs.readdirSync(SPLIT).filter((name) => name.endsWith(".wasm") && name !== "app.wasm")) {
    files.set(part, await optimise(`${SPLIT}/${part}`, ["-Oz"]));
  }
  for (const name of ["icon.svg", "puzzles.tsv"]) files.set(name, fs.readFileSync(`${TRUNK}/assets/${name}`));

  const shared = bundles[0].metafile.outputs["app.js"].imports.filter(({ kind }) => kind === "import-statement");
  return {
    files,
    firstLoad: ["app.js", "app.wasm", "app.css", "icon.svg", ...shared.map((chunk) => path.basename(chunk.path))],
  };
}
