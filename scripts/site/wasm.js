// Making a wasm file ready to ship.

/// <reference lib="webworker" />

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { promisify } from "node:util";
import { orderByLikeness } from "./likeness.js";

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
const IMPORT_SECTION = 2;
const EXPORT_SECTION = 7;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

/** The number that starts here, and the place after it. @param {Buffer} bytes @param {number} place */
function readNumber(bytes, place) {
  let [number, shift] = [0, 0];
  do number += (bytes[place] & 127) << (7 * shift++);
  while (bytes[place++] & 128);
  return [number, place];
}

/**
 * Cuts a run of sections or subsections apart. Each is an id, a size and a body.
 * @param {Buffer} bytes @returns {{ id: number, whole: Buffer, body: Buffer }[]}
 */
function sections(bytes) {
  const all = [];
  for (let start = 0, end; start < bytes.length; start = end) {
    const [size, body] = readNumber(bytes, start + 1);
    end = body + size;
    all.push({ id: bytes[start], whole: bytes.subarray(start, end), body: bytes.subarray(body, end) });
  }
  return all;
}

/** Seven bits to a byte, lowest first. @param {number} number @returns {number[]} */
const writeNumber = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...writeNumber(number >> 7)]);

/** @param {number} id @param {Buffer} body */
const writeSection = (id, body) => Buffer.concat([Buffer.from([id, ...writeNumber(body.length)]), body]);

/** Drops names and the linker's relocations, which only the splitter needs. @param {Buffer} wasm */
function withoutCustomSections(wasm) {
  const kept = sections(wasm.subarray(8)).filter(({ id }) => id !== CUSTOM_SECTION);
  return Buffer.concat([wasm.subarray(0, 8), ...kept.map(({ whole }) => whole)]);
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  const code = sections(wasm.subarray(8)).find(({ id }) => id === CODE_SECTION)?.body ?? Buffer.from([0]);
  const bodies = [];
  // After their count, each is a size and a body.
  for (let [, start] = readNumber(code, 0); start < code.length;) {
    const [size, body] = readNumber(code, start);
    start = body + size;
    bodies.push(code.subarray(body, start));
  }
  return bodies;
}

/** With its functions named so that they sort into the order that compresses best. @param {Buffer} wasm */
function namedInOrder(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const first = imports.filter(({ kind }) => kind === "function").length;
  /** @type {Buffer[]} */
  const entries = [];
  for (const [place, index] of orderByLikeness(functionBodies(wasm)).entries()) {
    const name = `f${String(place).padStart(6, "0")}`;
    entries[index] = Buffer.from([...writeNumber(first + index), name.length, ...Buffer.from(name)]);
  }
  const names = writeSection(FUNCTION_NAMES, Buffer.concat([Buffer.from(writeNumber(entries.length)), ...entries]));
  return Buffer.concat([wasm, writeSection(CUSTOM_SECTION, Buffer.concat([Buffer.from("\x04name"), names]))]);
}

/** With other names for some imports and exports. @param {Buffer} wasm @param {Map<string, string>} names */
export function renamed(wasm, names) {
  // A name follows its length. This encoding keeps every byte as it is.
  const spelled = (/** @type {string} */ name) => Buffer.from(writeNumber(name.length)).toString("latin1") + name;
  const parts = sections(wasm.subarray(8)).map(({ id, whole, body }) => {
    if (id !== IMPORT_SECTION && id !== EXPORT_SECTION) return whole;
    let text = body.toString("latin1");
    for (const [name, short] of names) text = text.replaceAll(spelled(name), () => spelled(short));
    return writeSection(id, Buffer.from(text, "latin1"));
  });
  return Buffer.concat([wasm.subarray(0, 8), ...parts]);
}

/** @param {Buffer} wasm @param {RegExp} unwanted Matches the names of the exports to leave out */
export function withoutExports(wasm, unwanted) {
  const parts = sections(wasm.subarray(8)).map(({ id, whole, body }) => {
    if (id !== EXPORT_SECTION) return whole;
    const kept = [];
    // After their count, each is a name, a byte for its kind, and an index.
    for (let [, start] = readNumber(body, 0), end; start < body.length; start = end) {
      const [length, name] = readNumber(body, start);
      [, end] = readNumber(body, name + length + 1);
      if (!unwanted.test(body.toString("utf8", name, name + length))) kept.push(body.subarray(start, end));
    }
    return writeSection(id, Buffer.concat([Buffer.from(writeNumber(kept.length)), ...kept]));
  });
  return Buffer.concat([wasm.subarray(0, 8), ...parts]);
}

/** Runs wasm-opt, unless it has seen this input before. @param {Buffer} input @param {string[]} flags */
async function wasmOpt(input, flags) {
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

/** @param {string} file @param {string[]} flags */
export async function optimise(file, flags) {
  // Binaryen 116 to 118 abort on a split file's names, since two segments share one.
  const optimised = await wasmOpt(withoutCustomSections(fs.readFileSync(file)), flags);
  const features = flags.filter((flag) => flag.startsWith("--enable-"));
  return wasmOpt(namedInOrder(optimised), ["--reorder-functions-by-name", ...features]);
}
