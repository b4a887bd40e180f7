// What this device holds of each live game, by the invite's key. Like a game, a ticket is kept in IndexedDB, and in
// localStorage while it is on its way there. It has a database of its own, since a new store in that of the games
// would lock earlier releases out of it.

import { hasCrashed } from "./crash.js";
import { answer, connect } from "./database.js";
import { briefly, patiently } from "./patience.js";

const JOURNAL = "sttt.1.ticket.";
const FIRST_INVITES = "sttt.1.invite";

const transact = connect("sttt-live", "tickets", (database) => database.createObjectStore("tickets"));
const tabs = new BroadcastChannel("sttt.1.tickets");
/** The writes that the database has yet to take, also where localStorage refuses them. @type {Map<string, string>} */
const waiting = new Map();

/** @typedef {(written: string, stored: string) => string} Merge */

/** @template T @param {(storage: Storage) => T} use */
function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const localKeys = () => withLocalStorage(Object.keys) ?? [];

/** @param {string} key */
const journalled = (key) => withLocalStorage((storage) => storage.getItem(JOURNAL + key));

/** @param {Merge} merge @param {unknown[]} copies The latest first */
function merged(merge, copies) {
  const texts = copies.filter((copy) => typeof copy === "string");
  return texts.length > 0 ? texts.reduce((written, stored) => merge(written, stored)) : undefined;
}

/** @param {string} key @param {string} [text] If given, any other write stays */
function dropWrite(key, text) {
  if (!text || waiting.get(key) === text) waiting.delete(key);
  if (!text || journalled(key) === text) withLocalStorage((storage) => storage.removeItem(JOURNAL + key));
}

/**
 * Resolves to whether the ticket will outlast the page.
 * @param {Merge} merge @param {string} key @param {string} written
 */
export async function save(merge, key, written) {
  if (hasCrashed()) return false;
  const text = merged(merge, [written, waiting.get(key), journalled(key)]) ?? written;
  waiting.set(key, text);
  withLocalStorage((storage) => storage.setItem(JOURNAL + key, text));
  const isJournalled = journalled(key) === text;
  const committed = transact("readwrite", async (tickets) => {
    tickets.put(merged(merge, [text, await answer(tickets.get(key))]), key);
  }).then(() => (dropWrite(key, text), true));
  const isCommitted = await briefly(committed, false).catch(() => false);
  tabs.postMessage({ key, isRemoved: false });
  return isCommitted || isJournalled;
}

/** @param {Merge} merge @param {string} key */
export async function load(merge, key) {
  const writes = [waiting.get(key), journalled(key)];
  const reading = transact("readonly", (tickets) => answer(tickets.get(key))).catch(() => undefined);
  // A tab that is frozen in a write holds the database up, but has left that write in the journal.
  const stored = await (writes.some(Boolean) ? briefly(reading, undefined) : patiently(reading));
  return merged(merge, [...writes, stored]);
}

/** @returns {Promise<string[]>} */
export async function keys() {
  const unwritten = localKeys().flatMap((key) => (key.startsWith(JOURNAL) ? key.slice(JOURNAL.length) : []));
  const reading = transact("readonly", (tickets) => answer(tickets.getAllKeys())).catch(() => []);
  return [...new Set([...unwritten, ...waiting.keys(), ...(await briefly(reading, [])).map(String)])];
}

/** Whether there may be any, also from the first release. */
export const hasAny = async () => localKeys().some((key) => key.startsWith(FIRST_INVITES)) || (await keys()).length > 0;

/** @param {string} key */
export async function remove(key) {
  dropWrite(key);
  const removing = transact("readwrite", async (tickets) => void tickets.delete(key));
  await briefly(removing, undefined).catch(() => {});
  tabs.postMessage({ key, isRemoved: true });
}

/**
 * Tells of each ticket that another tab stores or removes.
 * @param {(key: string, isRemoved: boolean) => void} onChange
 */
export function watch(onChange) {
  const listener = (/** @type {MessageEvent} */ { data }) => onChange(data.key, data.isRemoved);
  tabs.addEventListener("message", listener);
  return { close: () => tabs.removeEventListener("message", listener) };
}

/** The first release signed every game with one key, and kept that as a JWK. */
export const firstSecret = () =>
  withLocalStorage((storage) => {
    const { d, x, y } = JSON.parse(storage.getItem("sttt.1.identity") ?? "");
    return [d, x, y].join("");
  });
