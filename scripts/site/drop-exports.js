// Leptos brings in wasm-streams for server functions, which the app has none of. Its classes' methods are
// exported all the same, and would keep their code in every page. Usage: drop-exports.js IN.wasm OUT.wasm

import fs from "node:fs";
import { withoutExports } from "./wasm.js";

const STREAM_METHOD = /^(__wbindgen_describe_)?intounderlying/;

const [from, to] = process.argv.slice(2);
fs.writeFileSync(to, withoutExports(fs.readFileSync(from), STREAM_METHOD));
