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

const CUSTOM_SECTION = 0;
const FUNCTION_NAMES = 1;

/**
 * Cuts a run of sections or subsections apart. Each is an id, a size and a body.
 * @param {Buffer} bytes @returns {{ id: number, whole: Buffer, body: Buffer }[]}
 */
function sections(bytes) {
  const all = [];
  for (let start = 0, end; start < bytes.length; start = end) {
    let [size, shift] = [0, 0];
    let body = start + 1;
    do size += (bytes[body] & 127) << (7 * shift++);
    while (bytes[body++] & 128);
    end = body + size;
    all.push({ id: bytes[start], whole: bytes.subarray(start, end), body: bytes.subarray(body, end) });
  }
  return all;
}

/** Drops names and the linker's relocations, which only the splitter needs. @param {Buffer} wasm */
function withoutCustomSections(wasm) {
  const kept = sections(wasm.subarray(8)).filter(({ id }) => id !== CUSTOM_SECTION);
  return Buffer.concat([wasm.subarray(0, 8), ...kept.map(({ whole }) => whole)]);
}

/** A name section with the functions' names alone, or nothing. @param {Buffer} wasm */
function functionNames(wasm) {
  const title = Buffer.from("\x04name");
  const section = sections(wasm.subarray(8)).find(
    ({ id, body }) => id === CUSTOM_SECTION && title.equals(body.subarray(0, title.length)),
  );
  const names = section && sections(section.body.subarray(title.length)).find(({ id }) => id === FUNCTION_NAMES);
  if (!names) return Buffer.alloc(0);
  const size = title.length + names.whole.length;
  const sizeBytes = [(size & 127) | 128, ((size >> 7) & 127) | 128, ((size >> 14) & 127) | 128, size >> 21];
  return Buffer.concat([Buffer.from([CUSTOM_SECTION, ...sizeBytes]), title, names.whole]);
}

/** Runs wasm-opt, unless it has seen this file before. @param {string} file @param {string[]} flags */
export async function optimise(file, flags) {
  const wasm = fs.readFileSync(file);
  // Binaryen 116 to 118 abort on a split file's other names, since two segments share one.
  const input = Buffer.concat([withoutCustomSections(wasm), functionNames(wasm)]);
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
