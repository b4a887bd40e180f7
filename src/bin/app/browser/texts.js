// Texts under keys. Like a game, each is kept in IndexedDB, and in localStorage while it is on its way there. Each
// kind has a database of its own, since a new store in that of the games would lock earlier releases out of it.

import { hasCrashed } from "./crash.js";
import { answer, connect } from "./database.js";
import { briefly, patiently } from "./patience.js";

/** @typedef {(written: string, stored: string) => string} Merge */

/** @template T @param {(storage: Storage) => T} use */
export function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const localKeys = () => withLocalStorage(Object.keys) ?? [];

/** @param {Merge} merge @param {unknown[]} copies The latest first */
function merged(merge, copies) {
  const texts = copies.filter((copy) => typeof copy === "string");
  return texts.length > 0 ? texts.reduce((written, stored) => merge(written, stored)) : undefined;
}

/** @param {{ database: string, store: string, journal: string }} names `journal` starts each key in localStorage */
export function textStore({ database, store, journal }) {
  const transact = connect(database, store, (created) => created.createObjectStore(store));
  const tabs = new BroadcastChannel(`sttt.1.${store}`);
  /** The writes that the database has yet to take, also where localStorage refuses them. @type {Map<string, string>} */
  const waiting = new Map();

  /** @param {string} key */
  const journalled = (key) => withLocalStorage((storage) => storage.getItem(journal + key));

  /** @param {string} key @param {string} [text] If given, any other write stays */
  function dropWrite(key, text) {
    if (!text || waiting.get(key) === text) waiting.delete(key);
    if (!text || journalled(key) === text) withLocalStorage((storage) => storage.removeItem(journal + key));
  }

  /**
   * Resolves to whether the text will outlast the page.
   * @param {Merge} merge @param {string} key @param {string} written
   */
  async function save(merge, key, written) {
    if (hasCrashed()) return false;
    const text = merged(merge, [written, waiting.get(key), journalled(key)]) ?? written;
    waiting.set(key, text);
    withLocalStorage((storage) => storage.setItem(journal + key, text));
    const isJournalled = journalled(key) === text;
    const committed = transact("readwrite", async (texts) => {
      texts.put(merged(merge, [text, await answer(texts.get(key))]), key);
    }).then(() => (dropWrite(key, text), true));
    const isCommitted = await briefly(committed, false).catch(() => false);
    tabs.postMessage({ key, isRemoved: false });
    return isCommitted || isJournalled;
  }

  /** @param {Merge} merge @param {string} key */
  async function load(merge, key) {
    const writes = [waiting.get(key), journalled(key)];
    const reading = transact("readonly", (texts) => answer(texts.get(key))).catch(() => undefined);
    // A tab that is frozen in a write holds the database up, but has left that write in the journal.
    const stored = await (writes.some(Boolean) ? briefly(reading, undefined) : patiently(reading));
    return merged(merge, [...writes, stored]);
  }

  /** @returns {Promise<{ keys: string[], isWhole: boolean }>} It is not whole if the database failed or was late */
  async function list() {
    const unwritten = localKeys().flatMap((key) => (key.startsWith(journal) ? key.slice(journal.length) : []));
    const reading = transact("readonly", (texts) => answer(texts.getAllKeys())).catch(() => undefined);
    const stored = await briefly(reading, undefined);
    const keys = [...new Set([...unwritten, ...waiting.keys(), ...(stored ?? []).map(String)])];
    return { keys, isWhole: stored !== undefined };
  }

  /** @param {string} key */
  async function remove(key) {
    dropWrite(key);
    const removing = transact("readwrite", async (texts) => void texts.delete(key));
    await briefly(removing, undefined).catch(() => {});
    tabs.postMessage({ key, isRemoved: true });
  }

  /**
   * Tells of each text that another tab stores or removes.
   * @param {(key: string, isRemoved: boolean) => void} onChange
   */
  function watch(onChange) {
    const listener = (/** @type {MessageEvent} */ { data }) => onChange(data.key, data.isRemoved);
    tabs.addEventListener("message", listener);
    return { close: () => tabs.removeEventListener("message", listener) };
  }

  return { save, load, list, remove, watch };
}
