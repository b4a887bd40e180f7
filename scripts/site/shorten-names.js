// wasm-bindgen gives each import and each closure a long name with a hash in it, which doesn't compress.
// This numbers them instead. Usage: shorten-names.js GLUE.js MODULE.wasm

import fs from "node:fs";
import { renamed } from "./wasm.js";

const LONG_NAME = /\b(__wbg_\w+_[0-9a-f]{16}|__wbindgen_cast_[0-9a-f]{16}|_ZN12wasm_bindgen\w+)\b/g;

const [glueFile, wasmFile] = process.argv.slice(2);
const glue = fs.readFileSync(glueFile, "utf8");
const names = new Map([...new Set(glue.match(LONG_NAME))].map((name, place) => [name, `$${place.toString(36)}`]));
fs.writeFileSync(
  glueFile,
  glue.replace(LONG_NAME, (name) => names.get(name) ?? name),
);
fs.writeFileSync(wasmFile, renamed(fs.readFileSync(wasmFile), names));
