export const hasCrypto = () => Boolean(globalThis.crypto?.subtle);

/** The MQTT client is large, so it is fetched only when someone invites or joins. */
export const loadRelay = async () => (await import("./relay.js")).createClient();
