import start from "#built/worker.js";

// Requests can arrive before the wasm that answers them, which then sets its own listener.
/** @type {MessageEvent[]} */
const early = [];
self.onmessage = (event) => early.push(event);

start({ module_or_path: new URL("worker.wasm", location.href) }).then(
  () => early.forEach((event) => self.onmessage?.(event)),
  () => postMessage("the wasm did not load"),
);
