// These modules are fetched only where they are needed. The MQTT client is large.

export const hasCrypto = () => Boolean(globalThis.crypto?.subtle);

export const loadRelay = () => import("./client.js");

export const loadTickets = () => import("./tickets.js");

export const loadStudies = () => import("./studies.js");

export const loadPictures = () => import("./pictures.js");
