// Keeps a release for offline use: all of it but the MQTT client and other languages, which are kept once used.
// Each release has its own folder and its own cache, so a new one can take over at once: open pages are never
// reloaded, and their files are kept until they close.

const PATIENCE_MS = 1000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const base = new URL(worker.registration.scope).pathname;
const prefix = `sttt ${base} `;
const own = prefix + RELEASE;

/** @param {string} route */
const pageOf = (route) => `${base}${route}${route && "/"}index.html`;

/**
 * Keeps a page with the headers that the host sends for it. Hosts rewrite HTML, so a page has no hash
 * to match. It must name this release.
 * @param {string} page
 */
async function keepPage(page) {
  const response = await fetch(page, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || !(await body.text()).includes(RELEASE)) throw new Error("missing, or of another release");
  // A copy, since a response that was redirected can't answer a navigation.
  await (await caches.open(own)).put(page, new Response(body, { headers: response.headers }));
}

/** @param {string} path @param {string} integrity */
async function keepFile(path, integrity) {
  const cache = await caches.open(own);
  // The page has just fetched the largest of them, and the hash tells whether that copy will do.
  await cache
    .add(new Request(path, { integrity, cache: "force-cache" }))
    .catch(() => cache.add(new Request(path, { integrity, cache: "reload" })));
}

/** Those that open pages show. With none open, those that earlier releases kept, or else English. */
async function languagesInUse() {
  const { held = [] } = await navigator.locks.query();
  const shown = held.flatMap(({ name = "" }) => /^sttt-language (.+)/.exec(name)?.[1] ?? []);
  if (shown.length > 0) return shown;
  const earlier = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const kept = await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()));
  const used = kept.flat().flatMap(({ url }) => /([\w-]+)\.rest\.txt$/.exec(url)?.[1] ?? []);
  return used.length > 0 ? used : ["en"];
}

/** Adds what is missing of an extra that came into use after the release was kept. @param {string} wanted */
async function keepExtra(wanted) {
  const cache = await caches.open(own);
  for (const [name, integrity] of FILES.filter(([, , extra]) => extra === wanted)) {
    if (!(await cache.match(base + name, { ignoreVary: true }))) await keepFile(base + name, integrity);
  }
}

/** One missing or altered file fails the lot, and the old release stays in charge. */
async function install() {
  const wasThere = await caches.has(own);
  const languages = await languagesInUse();
  const files = FILES.filter(([, , extra]) => extra === "" || languages.includes(extra));
  /** @type {string[]} */
  const failures = [];
  /** @param {string} path */
  const note = (path) => (/** @type {Error} */ error) => failures.push(`${path}: ${error.message}`);
  await Promise.all([
    ...files.map(([name, integrity]) => keepFile(base + name, integrity).catch(note(name))),
    ...ROUTES.map(pageOf).map((page) => keepPage(page).catch(note(page))),
  ]);
  if (failures.length > 0) {
    if (!wasThere) await caches.delete(own);
    throw new Error(`This release can't be kept for offline play.\n${failures.join("\n")}`);
  }
  await worker.skipWaiting();
}

/** Deletes the releases that no page holds a lock on. The one before this stays, for a page that is still loading. */
async function sweep() {
  const { held = [] } = await navigator.locks.query();
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
  const unused = others.slice(0, -1).filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/**
 * Answers from the cache, or from the network if the cache lacks the file, fails or hangs.
 * @param {Request} request @param {string} path @returns {Promise<Response>}
 */
async function respond(request, path) {
  const cacheName = path.startsWith(`${base}release/`) ? undefined : own;
  const cached = caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([cached, timeout]);
  if (prompt) return prompt;
  const fetched = await fetch(request).catch(() => Response.error());
  if (fetched.ok || fetched.type === "opaqueredirect") return fetched;
  return (await cached) ?? fetched;
}

/** The page that an address stands for, if it is a route. @param {string} path */
function pageAt(path) {
  const route = path.slice(base.length).replace(/\/?(index\.html)?$/, "");
  return ROUTES.includes(route) ? pageOf(route) : undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.allSettled([worker.clients.claim(), sweep()])));
// A page says when it uses an extra.
worker.addEventListener("message", (event) => event.waitUntil(keepExtra(String(event.data)).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  const { pathname } = new URL(request.url);
  const page = request.mode === "navigate" ? pageAt(pathname) : undefined;
  event.respondWith(respond(request, page ?? pathname));
  // The host may change its headers without a new release. The next visit then has them.
  if (page) event.waitUntil(keepPage(page).catch(() => {}));
});
