// Games live in IndexedDB, which survives a killed browser and stays quick however many there are.
// Its writes take a moment, so each also goes at once into a journal in localStorage, which survives
// a reload in that moment. Where IndexedDB is blocked, the journal is the store.

import { answer, resume, suspend, transact } from "./database.js";
import * as journal from "./journal.js";
import { briefly, patiently, watchDelay } from "./patience.js";

/** @typedef {journal.Row} Row */

const tabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("sttt.1.games") : undefined;
/** The link of each game as this tab last knew it. @type {Map<string, string>} */
const seen = new Map();
/** @type {(id: string) => void} */
let onChange = () => {};
let onFailure = () => {};
let hasFailed = false;
let hasAskedToPersist = false;

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

/** @param {string} later @param {string} earlier */
const continues = (later, earlier) => later === earlier || [".", "&"].some((mark) => later.startsWith(earlier + mark));

/**
 * How a write stands to the row in its place, which another tab may have put there.
 * @param {journal.Write} write @param {Row} present @returns {"ahead" | "behind" | "diverged"}
 */
function compare({ row, base }, present) {
  const link = String(present.link);
  if (link === base || continues(row.link, link)) return "ahead";
  const addsNoMove = row.link === base || continues(link, row.link);
  return addsNoMove ? "behind" : "diverged";
}

/**
 * Puts a write in the journal, without destroying moves that its tab never saw.
 * @param {journal.Write} write @returns {{ entries: journal.Entry[], isKept: boolean }} `entries` are to be committed
 */
function addToJournal(write) {
  const waiting = journal.waitingRow(write.row.id);
  const standing = waiting && compare(write, waiting);
  if (standing === "behind") return { entries: [journal.entryFor(write)], isKept: true };
  // The other line becomes a game of its own here, so the database need not keep it a second time.
  const writes =
    waiting && standing === "diverged"
      ? [{ row: { ...waiting, id: randomId() } }, { row: write.row, base: waiting.link }]
      : [write];
  const entries = writes.map(journal.entryFor);
  return { entries, isKept: entries.every(journal.add) };
}

/**
 * Moves a write from the journal into the database, without destroying moves that its tab never saw.
 * @param {journal.Entry} entry
 */
async function commit({ id, text, write }) {
  const { row } = write;
  const isStale = await transact("readwrite", async (games) => {
    /** @type {Row | undefined} */
    const stored = await answer(games.get(row.id));
    const standing = stored && compare(write, stored);
    if (standing === "behind") return true;
    if (standing === "diverged") games.put({ ...stored, id: randomId() });
    games.put(row);
    return false;
  });
  journal.drop(id, text);
  if (isStale) onChange(row.id);
}

const recover = () => Promise.allSettled(journal.entries().map(commit));
/** Everything waits for this, so that it sees the journal's writes and comes after them. @type {Promise<unknown>} */
let recovered = recover();
let hasLeft = false;

// What is saved on leaving stays in the journal, for the next page or for this one's return.
addEventListener("pagehide", () => {
  hasLeft = true;
  suspend();
  recovered = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true })).then(() => {
    hasLeft = false;
    resume();
    return recover();
  });
});

/** @param {(id: string) => void} changed @param {() => void} failed @param {(isLate: boolean) => void} delayed */
export function watch(changed, failed, delayed) {
  onChange = changed;
  watchDelay(delayed);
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
  const { entries, isKept } = addToJournal({ row, base: seen.get(row.id) });
  seen.set(row.id, row.link);
  if (!hasLeft) {
    const committed = recovered.then(async () => {
      await Promise.all(entries.map(commit));
      hasFailed = false;
      return true;
    });
    const isStored = await briefly(committed, false).catch(() => false);
    hasFailed = !isStored && !isKept;
    if (hasFailed) onFailure();
  }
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
  journal.drop(id);
  await recovered;
  await transact("readwrite", async (games) => void games.delete(id)).catch(() => {});
}

/** Drops a game that was never begun, unless another tab has just begun it. @param {string} id */
export async function removeIfEmpty(id) {
  /** @param {Row | undefined} row */
  const isEmpty = (row) => row && !String(row.link).includes("moves=");
  await recovered;
  await transact("readwrite", async (games) => void (isEmpty(await answer(games.get(id))) && games.delete(id))).catch(
    () => {},
  );
  if (journal.entries().some(({ write }) => write.row.id === id && isEmpty(write.row))) journal.drop(id);
}

/** @typedef {(games: IDBObjectStore) => Promise<Row[]>} Query */

/** The rows that a query finds, however long that takes. @param {Query} query @returns {Promise<Row[]>} */
const read = (query) => patiently(recovered.then(() => transact("readonly", query)).catch(() => []));

/** For whatever a board is waiting on. If the database is late, the journal has to do. @param {Query} query */
const readBriefly = (query) => briefly(read(query), []);

/**
 * The rows that match, with journal entries in place of what they are about to replace.
 * @param {Row[]} stored @param {(row: Row) => boolean} matches
 */
function withJournal(stored, matches) {
  const pending = journal.entries().map(({ write }) => write.row);
  const rows = new Map([...stored, ...pending].map((row) => [row.id, row]));
  return [...rows.values()].filter(matches).sort((a, b) => b.updated - a.updated);
}

/** @param {Row[]} rows @returns {string[]} */
const flatten = (rows) => rows.flatMap((row) => [String(row.id), String(row.text)]);

/** Hands over games that this tab may go on to play. @param {Row[]} rows */
function hand(rows) {
  rows.forEach((row) => seen.set(row.id, row.link));
  return flatten(rows);
}

/** @param {string | undefined} id */
export async function load(id) {
  /** @param {IDBObjectStore} games */
  const latest = async (games) =>
    [(await answer(games.index("played").openCursor(null, "prev")))?.value].filter(Boolean);
  const stored = await readBriefly(id ? (games) => answer(games.getAll(id)) : latest);
  return hand(withJournal(stored, (row) => (id ? row.id === id : !!row.played)).slice(0, 1));
}

/** This one waits, since an export or an import must see every game. */
export async function loadAll() {
  const stored = await read((games) => answer(games.getAll()));
  return flatten(withJournal(stored, () => true));
}

/** @param {string} link */
export async function loadEarlier(link) {
  const links = [...link.matchAll(/\.|$/g)].map(({ index }) => link.slice(0, index));
  /** @param {IDBObjectStore} games */
  const query = async (games) =>
    (await Promise.all(links.map((one) => answer(games.index("link").getAll(one, 20))))).flat();
  const rows = withJournal(await readBriefly(query), (row) => links.includes(row.link));
  return hand(rows.sort((a, b) => b.link.length - a.link.length));
}

/** @param {string} result */
export async function countResults(result) {
  await recovered;
  const unwritten = () => journal.entries().filter(({ write }) => write.row.result === result).length;
  return transact("readonly", (games) => answer(games.index("result").count(result))).catch(unwritten);
}
