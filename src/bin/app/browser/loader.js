// These modules are fetched only where they are needed. The MQTT client is large.

import { keepExtra } from "./page.js";

export const hasCrypto = () => Boolean(globalThis.crypto?.subtle);

export async function loadRelay() {
  const client = await import("./client.js");
  keepExtra("live");
  return client;
}

export const loadTickets = () => import("./tickets.js");

export const loadStudies = () => import("./studies.js");

export const loadPictures = () => import("./pictures.js");
