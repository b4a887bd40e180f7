// Games live in IndexedDB, which survives a killed browser and stays quick however many there are.
// Its writes take a moment, so each also goes at once into a journal in localStorage, which survives
// a reload in that moment. Where IndexedDB is blocked, the journal is the store.

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} text The save. The other fields only index it.
 * @property {string} link
 * @property {number} updated
 * @property {number} [played] As `updated`, for games that `/play` may return to
 * @property {string} [result]
 * @typedef {{ row: Row, base?: string }} Write `base` is the link that its tab last saw stored
 */

const JOURNAL = "sttt.1.journal.";
const tabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("sttt.1.games") : undefined;
/** @type {Map<string, string>} */
const seen = new Map();
/** @type {(id: string) => void} */
let onChange = () => {};
let onFailure = () => {};
let hasFailed = false;
let hasAskedToPersist = false;
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("sttt", 1);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { keyPath: "id" });
    for (const field of ["link", "played", "result"]) games.createIndex(field, field);
  };
  const opening = answer(request).then((connection) => {
    connection.onversionchange = connection.onclose = () => {
      connection.close();
      database = undefined;
    };
    database = opening;
    return connection;
  });
  // The game doesn't wait for a database that hangs. If that opens later, it is used from then on.
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, 4000));
  return Promise.race([opening, timeout]);
}

/**
 * Runs one transaction, and resolves when it is committed.
 * @template T @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
 */
async function transact(mode, work) {
  const transaction = (await (database ??= open())).transaction("games", mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([work(transaction.objectStore("games")), committed]))[0];
}

/** @param {(games: IDBObjectStore) => Promise<Row[]>} query @returns {Promise<Row[]>} */
const select = (query) => transact("readonly", query).catch(() => []);

/** @returns {{ key: string, entry: string, write: Write }[]} */
function journal() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(JOURNAL));
    return keys.map((key) => {
      const entry = localStorage.getItem(key) ?? "";
      return { key, entry, write: readEntry(key.slice(JOURNAL.length), entry) };
    });
  } catch {
    return [];
  }
}

/** @param {string} id @param {string} entry @returns {Write} */
function readEntry(id, entry) {
  try {
    const { row, base } = JSON.parse(entry);
    if (row.id === id && typeof row.text === "string" && typeof row.link === "string") return { row, base };
  } catch {
    // Falls through: a damaged entry is kept beside the game, to be reported.
  }
  return { row: { id: `damaged-${id}`, text: entry, link: "", updated: 0 } };
}

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

/** @param {string} later @param {string} earlier */
const continues = (later, earlier) => later === earlier || [".", "&"].some((mark) => later.startsWith(earlier + mark));

/**
 * Moves a write from the journal into the database, without destroying moves that its tab never saw.
 * @param {string} key @param {string} entry @param {Write} write
 */
async function commit(key, entry, { row, base }) {
  const isStale = await transact("readwrite", async (games) => {
    /** @type {Row | undefined} */
    const stored = await answer(games.get(row.id));
    if (stored && stored.link !== base && !continues(row.link, String(stored.link))) {
      const addsNoMove = row.link === base || continues(String(stored.link), row.link);
      if (addsNoMove) return true;
      games.put({ ...stored, id: randomId() });
    }
    games.put(row);
    return false;
  });
  try {
    if (localStorage.getItem(key) === entry) localStorage.removeItem(key);
  } catch {
    // Without localStorage there is no journal to clear.
  }
  if (isStale) onChange(row.id);
}

const recovered = Promise.allSettled(journal().map(({ key, entry, write }) => commit(key, entry, write)));

/** @param {(id: string) => void} changed @param {() => void} failed */
export function watch(changed, failed) {
  onChange = changed;
  onFailure = () => {
    onFailure = () => {};
    failed();
  };
  tabs?.addEventListener("message", ({ data }) => changed(String(data)));
}

/**
 * @param {string} id @param {string} text @param {string} link @param {string | undefined} result
 * @param {boolean} isLocal @returns {Row}
 */
export function makeRow(id, text, link, result, isLocal) {
  const updated = Date.now();
  return { id, text, link, result, updated, played: isLocal ? updated : undefined };
}

export const isBehind = () => hasFailed;

/** @param {Row} row */
export async function save(row) {
  const write = { row, base: seen.get(row.id) };
  const [key, entry] = [JOURNAL + row.id, JSON.stringify(write)];
  seen.set(row.id, row.link);
  let isJournalled = true;
  try {
    localStorage.setItem(key, entry);
  } catch {
    isJournalled = false;
  }
  try {
    await recovered;
    await commit(key, entry, write);
    hasFailed = false;
  } catch {
    hasFailed = !isJournalled;
  }
  if (hasFailed) onFailure();
  tabs?.postMessage(row.id);
  if (!hasAskedToPersist && row.link.includes("moves=")) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** Imported games are ordered by their dates, and don't become the game to return to. @param {Row[]} rows */
export async function addAll(rows) {
  try {
    await transact("readwrite", async (games) => {
      rows.forEach((row, index) => {
        const date = Date.parse(/^\[Date "(.*)"\]$/m.exec(row.text)?.[1] ?? "");
        games.put({ ...row, updated: (date < row.updated ? date : row.updated) + index, played: undefined });
      });
    });
  } catch {
    return false;
  }
  rows.filter((row) => !row.result).forEach((row) => tabs?.postMessage(row.id));
  return true;
}

/** @param {string} id */
export async function remove(id) {
  try {
    localStorage.removeItem(JOURNAL + id);
  } catch {
    // Without localStorage there is no journal to clear.
  }
  await recovered;
  await transact("readwrite", async (games) => void games.delete(id)).catch(() => {});
}

/** Drops a game that was never begun, unless another tab has just begun it. @param {string} id */
export async function removeIfEmpty(id) {
  /** @param {Row | undefined} row */
  const isEmpty = (row) => row && !String(row.link).includes("moves=");
  await recovered;
  await transact("readwrite", async (games) => void (isEmpty(await answer(games.get(id))) && games.delete(id))).catch(() => {});
  if (journal().some(({ write }) => write.row.id === id && isEmpty(write.row))) localStorage.removeItem(JOURNAL + id);
}

/**
 * The rows that a query finds, with journal entries in place of what they are about to replace.
 * @param {(games: IDBObjectStore) => Promise<Row[]>} query @param {(row: Row) => boolean} matches
 */
async function find(query, matches) {
  await recovered;
  const stored = await select(query);
  const pending = journal().map(({ write }) => write.row);
  const rows = new Map([...stored, ...pending].map((row) => [row.id, row]));
  return [...rows.values()].filter(matches).sort((a, b) => b.updated - a.updated);
}

/** @param {Row[]} rows @returns {string[]} */
function hand(rows) {
  rows.forEach((row) => seen.set(row.id, row.link));
  return rows.flatMap((row) => [String(row.id), String(row.text)]);
}

/** @param {string | undefined} id */
export async function load(id) {
  /** @param {IDBObjectStore} games */
  const latest = async (games) => [(await answer(games.index("played").openCursor(null, "prev")))?.value].filter(Boolean);
  const rows = await find(id ? (games) => answer(games.getAll(id)) : latest, (row) => (id ? row.id === id : !!row.played));
  return hand(rows.slice(0, 1));
}

export const loadAll = async () => hand(await find((games) => answer(games.getAll()), () => true));

/** @param {string} link */
export async function loadEarlier(link) {
  const links = [...link.matchAll(/\.|$/g)].map(({ index }) => link.slice(0, index));
  /** @param {IDBObjectStore} games */
  const query = async (games) => (await Promise.all(links.map((one) => answer(games.index("link").getAll(one, 20))))).flat();
  const rows = await find(query, (row) => links.includes(row.link));
  return hand(rows.sort((a, b) => b.link.length - a.link.length));
}

/** @param {string} result */
export async function countResults(result) {
  await recovered;
  const unwritten = () => journal().filter(({ write }) => write.row.result === result).length;
  return transact("readonly", (games) => answer(games.index("result").count(result))).catch(unwritten);
}
