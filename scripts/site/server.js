// A plain file server on loopback, which behaves as static hosts do.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * The settings may be changed while the server runs.
 * @typedef {object} Site
 * @property {string} root The folder to serve
 * @property {string} [base]
 * @property {string} [relay] Named in place of the site's own `config.json`
 * @property {object[]} [relays] The same for several
 * @property {Record<string, string>} [types] Content types by extension, in place of the right ones
 * @property {(pathname: string, usual: (pathname: string) => Answer) => Answer} [host] Answers as some other host would
 * @typedef {[status: number, headers: Record<string, string>, body: string | Buffer]} Answer
 */

/** @param {Site} site @param {string} pathname @returns {Answer} */
function answer({ root, base = "/", relay, relays, types }, pathname) {
  /** @param {number} status @param {string} file @returns {Answer} */
  const send = (status, file) => {
    const type = { ...TYPES, ...types }[path.extname(file)] ?? "application/octet-stream";
    return [status, { "Content-Type": type }, fs.readFileSync(file)];
  };
  if ((relay || relays) && pathname === `${base}config.json`)
    return [200, { "Content-Type": TYPES[".json"] }, JSON.stringify({ relay, relays })];
  const file = path.join(root, path.normalize(`/${pathname.slice(base.length)}`));
  const found = `${pathname}/`.startsWith(base) ? fs.statSync(file, { throwIfNoEntry: false }) : undefined;
  if (!found) return send(404, path.join(root, "404.html"));
  if (!found.isDirectory()) return send(200, file);
  if (pathname.endsWith("/")) return send(200, path.join(file, "index.html"));
  return [301, { Location: encodeURI(`${pathname}/`) }, ""];
}

/** @param {Site} site @param {number} port 0 takes any free one */
export async function serve(site, port = 0) {
  const server = http.createServer((request, response) => {
    try {
      const pathname = decodeURI(new URL(`http://host${request.url}`).pathname).replace(/\/+/g, "/");
      const usual = (/** @type {string} */ wanted) => answer(site, wanted);
      const [status, headers, body] = site.host ? site.host(pathname, usual) : usual(pathname);
      response.writeHead(status, { "Cache-Control": "no-cache", ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const taken = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  const close = () => server.close().closeAllConnections();
  return { server, close, port: taken, url: `http://127.0.0.1:${taken}${site.base ?? "/"}` };
}
