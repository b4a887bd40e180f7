// Making a wasm file ready to ship.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { promisify } from "node:util";

const CACHE = "target/optimised";
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "reference-types",
  "multivalue",
];

/** Drops names and the linker's relocations, which only the splitter needs. @param {Buffer} wasm */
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

/** Runs wasm-opt, unless it has seen this file before. @param {string} file @param {string[]} flags */
export async function optimise(file, flags) {
  // Binaryen 116 to 118 abort on a split file's names, since two segments share one.
  const input = withoutCustomSections(fs.readFileSync(file));
  const options = [...flags, ...FEATURES.map((feature) => `--enable-${feature}`)];
  const version = execFileSync("wasm-opt", ["--version"]);
  const result = `${CACHE}/${createHash("sha256").update(input).update(`${options} ${version}`).digest("hex")}`;
  if (!fs.existsSync(result)) {
    fs.mkdirSync(CACHE, { recursive: true });
    const draft = `${result}.${process.pid}`;
    fs.writeFileSync(draft, input);
    await promisify(execFile)("wasm-opt", [draft, ...options, "-o", draft]);
    fs.renameSync(draft, result);
  }
  return withoutCustomSections(fs.readFileSync(result));
}
