// wasm-bindgen ends the name of each import with a random-looking hash, which doesn't compress. This
// puts a serial number of the same length in its place. Usage: number-imports.js GLUE.js MODULE.wasm

import fs from "node:fs";

const HASH_LENGTH = 16;
const IMPORT_NAME = new RegExp(`\\b__wbg_\\w+_[0-9a-f]{${HASH_LENGTH}}\\b`, "g");
// This encoding keeps every byte as it is.
const BYTES = "latin1";

const files = process.argv.slice(2);
const names = [...new Set(fs.readFileSync(files[0], BYTES).match(IMPORT_NAME))];
/** @type {Map<string, number>} */
const uses = new Map();
const renamings = names.map((name) => {
  const stem = name.slice(0, -HASH_LENGTH);
  const serial = (uses.get(stem) ?? 0) + 1;
  uses.set(stem, serial);
  return [name, stem + String(serial).padStart(HASH_LENGTH, "0")];
});

for (const file of files) {
  let content = fs.readFileSync(file, BYTES);
  for (const [name, numbered] of renamings) content = content.replaceAll(name, numbered);
  fs.writeFileSync(file, content, BYTES);
}
