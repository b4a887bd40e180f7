// Ways in which real hosts differ from the plain server. Each is a `host` setting for it.

const REFUSED = [403, {}, ""];

/** itch.io: only files are served, anything else is refused, and pages get something added. */
export function filesOnly(pathname, usual) {
  const [status, headers, body] = usual(pathname);
  if (status !== 200 || !/[^/.]\.\w+$/.test(pathname)) return REFUSED;
  return [status, headers, pathname.endsWith(".html") ? `${body}<!-- added by the host -->` : body];
}

/** Cloudflare Pages: an `index.html` is redirected to its folder. */
export function prettyAddresses(pathname, usual) {
  const folder = pathname.replace(/index\.html$/, "");
  return folder === pathname ? usual(pathname) : [308, { Location: folder }, ""];
}

/** nginx with `try_files`: a folder is served with or without its slash, and what is missing gets the home page. */
export const homeAsFallback = (base) => (pathname, usual) => {
  const [status] = usual(pathname);
  return usual({ 200: pathname, 301: `${pathname}/`, 404: base }[status]);
};

/** Apache: redirects spell their escapes in lower case. */
export function lowerCaseEscapes(pathname, usual) {
  const [status, headers, body] = usual(pathname);
  return [status, status === 301 ? { Location: headers.Location.toLowerCase() } : headers, body];
}

export const withHeaders = (extra) => (pathname, usual) => {
  const [status, headers, body] = usual(pathname);
  return [status, { ...headers, ...extra }, body];
};
