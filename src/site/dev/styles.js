// Under `trunk serve`, shows edits to `style/` without a build or a reload. Trunk would run
// Cargo and wasm-bindgen for each, so it doesn't watch that folder, and this looks at it instead.

const INTERVAL_MS = 500;

const sheet = new CSSStyleSheet();
let shown = "";

/** @param {string} name */
async function source(name) {
  const response = await fetch(`${document.documentElement.dataset.base}style/${name}`, { cache: "no-store" });
  if (response.headers.get("Content-Type")?.startsWith("text/css")) return response.text();
  throw new Error(`style/${name} is missing`);
}

async function refresh() {
  const lists = (await source("main.css")) + (await source("rest.css"));
  const names = [...lists.matchAll(/^@import url\("(.+)"\)/gm)].map(([, name]) => name);
  const text = (await Promise.all(names.map(source))).join("\n");
  if (text !== shown) {
    shown = text;
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [sheet];
  }
  // One that is still loading stays for now. Removed, it would never tell the app that waits for it.
  for (const { ownerNode } of [...document.styleSheets]) if (ownerNode instanceof HTMLLinkElement) ownerNode.remove();
}

async function watch() {
  for (;;) {
    // Files come and go while Trunk rebuilds or an editor saves.
    if (!document.hidden) await refresh().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
  }
}

watch();
