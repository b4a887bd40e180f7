import start from "#built/app.js";
import { loadCatalogue } from "../bin/app/browser/words.js";

loadCatalogue().then(() => start({ module_or_path: new URL("app.wasm", import.meta.url) }));
