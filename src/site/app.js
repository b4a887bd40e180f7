import start from "#built/app.js";

start({ module_or_path: new URL("app.wasm", import.meta.url) });
