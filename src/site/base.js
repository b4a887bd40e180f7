// Working out which folder the site is served from, so that one build runs in any.

const INDEX_FILE = /\/index\.html$/;

/** A path as the router would write it. Servers differ in how they spell an accent. @param {string} path */
export function tidy(path) {
  const address = new URL(location.href);
  address.pathname = path.replace(/\/+/g, "/");
  try {
    address.pathname = decodeURI(address.pathname.replace(/%25/g, "%2525"));
  } catch {
    // It isn't UTF-8, and the router leaves it alone too.
  }
  return address.pathname;
}

/** Hosts such as itch.io serve files only, so a visit that began at one must keep to them. @param {string} path */
export const namesIndexFile = (path) => INDEX_FILE.test(path);

/**
 * The folders that may be the site's, the likeliest first. As a rule a page is found at its own route.
 * But hosts also answer unknown paths with the home page or `404.html`, and then any folder above may be it.
 * A `404.html` that serves a whole host may even be outside the site.
 * @param {string} path @param {string} route The route that this page was written for
 * @param {string} built The base that the build was given, if any
 */
export function likelyBases(path, route, built) {
  const folder = path.replace(INDEX_FILE, "").replace(/\/?$/, "/");
  const above = [];
  for (let end = folder.length - 1; end > 0; end = folder.lastIndexOf("/", end - 1)) {
    above.push(folder.slice(0, end + 1));
  }
  const known = [];
  if (route && folder.endsWith(`/${route}/`)) known.push(folder.slice(0, -route.length - 1));
  if (built && folder.startsWith(built)) known.push(built);
  return [...new Set([...known, ...above, "/", built || "/"])];
}
