// Keeps a whole release for offline use. Each release has its own folder and its own cache, so a new
// one can take over at once: open pages are never reloaded, and their files are kept until they close.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const base = new URL(worker.registration.scope).pathname;
const prefix = `sttt ${base} `;
const own = prefix + RELEASE;
const shell = `${base}release/${RELEASE}/shell`;

async function install() {
  // One missing or altered file fails the lot, and the old release stays in charge.
  const requests = FILES.map(([path, integrity]) => new Request(base + path, { integrity, cache: "no-cache" }));
  const wasThere = await caches.has(own);
  try {
    await (await caches.open(own)).addAll(requests);
  } catch (error) {
    if (!wasThere) await caches.delete(own);
    throw error;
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

/** @param {Request} request @returns {Promise<Response>} */
async function respond(request) {
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && PAGES.includes(pathname.slice(base.length).replace(/\/$/, ""))) {
    const page = await caches.match(shell, { cacheName: own, ignoreVary: true });
    return page ? new Response(page.body, { headers: { "Content-Type": "text/html; charset=utf-8" } }) : fetch(request);
  }
  const isVersioned = pathname.startsWith(`${base}release/`);
  const cached = await caches.match(pathname, { cacheName: isVersioned ? undefined : own, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.allSettled([worker.clients.claim(), sweep()])));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope))
    event.respondWith(respond(event.request));
});
