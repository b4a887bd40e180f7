// Browsers stream wasm only if it is served as application/wasm, and many plain hosts don't know that type.

const native = WebAssembly;

/** @param {Response | Promise<Response>} source @param {WebAssembly.Imports} imports */
async function instantiate(source, imports) {
  const response = await source;
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped
    ? native.instantiateStreaming(response, imports)
    : native.instantiate(await response.arrayBuffer(), imports);
}

export { instantiate as "WebAssembly.instantiateStreaming" };
