// The code of live play is fetched only where it is needed. The MQTT client is large.

export const hasCrypto = () => Boolean(globalThis.crypto?.subtle);

export const loadRelay = () => import("./client.js");

export const loadTickets = () => import("./tickets.js");
