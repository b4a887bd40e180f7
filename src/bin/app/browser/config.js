// The relays that the site's owner has named in config.json.

/** @typedef {{ url: string, username?: string, password?: string }} Relay */

/** @type {Relay[] | undefined} */
let known;

/** @param {any} relay */
const isRelay = (relay) =>
  typeof relay?.url === "string" &&
  [relay.username, relay.password].every((value) => value === undefined || typeof value === "string");

/** @param {string} text @returns {Relay[] | "bad"} */
function read(text) {
  try {
    const { relay, relays = [] } = JSON.parse(text);
    // The first release named one, or none by an empty text.
    const all = relays.concat(relay ? { url: relay } : []);
    return all.every(isRelay) ? all.map((/** @type {Relay} */ one) => ({ ...one, url: one.url.trim() })) : "bad";
  } catch {
    return "bad";
  }
}

/** A fault must not pass for "none", which would send a site's players to public relays. */
async function load() {
  try {
    const response = await fetch(`${document.documentElement.dataset.base}config.json`, { cache: "no-cache" });
    const text = await response.text();
    // Some hosts answer a missing file with 403, or with a page and no error.
    if ([403, 404].includes(response.status) || (response.ok && text.trimStart().startsWith("<"))) return [];
    return response.ok ? read(text) : "unreachable";
  } catch {
    return "unreachable";
  }
}

/** Resolves to their addresses, or to what went wrong. */
export async function siteRelays() {
  const relays = known ?? (await load());
  if (typeof relays === "string") return relays;
  known = relays;
  return relays.map(({ url }) => url);
}

/** They go to the relay that the site gave them for, and never into an invite. @param {string} address */
export async function credentialsFor(address) {
  await siteRelays();
  const relay = known?.find(({ url }) => url === address);
  return relay?.username ? { username: relay.username, password: relay.password } : {};
}
