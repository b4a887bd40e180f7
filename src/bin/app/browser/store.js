// Games live in IndexedDB, which survives a killed browser and stays quick however many there are.
// Its writes take a moment, so each also goes at once into a journal in localStorage, which survives
// a reload in that moment. Where IndexedDB is blocked, the journal is the store.

import { answer, resume, suspend, transact } from "./database.js";
import * as journal from "./journal.js";
import { briefly, patiently, watchDelay } from "./patience.js";

/** @typedef {journal.Row} Row */
/** @typedef {(written: string, base: string | undefined, stored: string) => "replace" | "skip" | "keep both"} Merge */

/** All that takes an understanding of links. The library decides it. @type {{ merge: Merge, hasMoves: (link: string) => boolean }} */
let library;

const tabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("sttt.1.games") : undefined;
/** The link of each game as this tab last knew it. @type {Map<string, string>} */
const seen = new Map();
/** @type {(id: string) => void} */
let onChange = () => {};
let onFailure = () => {};
let hasFailed = false;
let hasAskedToPersist = false;

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

/**
 * What a write does to the row in its place, which another tab may have put there.
 * @param {journal.Write} write @param {Row} present
 */
const merge = ({ row, base }, present) => library.merge(row.link, base, String(present.link));

/** @param {Row} row */
const hasMoves = (row) => library.hasMoves(String(row.link));

/**
 * Puts a write in the journal, without destroying moves that its tab never saw.
 * @param {journal.Write} write @returns {{ entries: journal.Entry[], isKept: boolean }} `entries` are to be committed
 */
function addToJournal(write) {
  const waiting = journal.waitingRow(write.row.id);
  const outcome = waiting && merge(write, waiting);
  if (outcome === "skip") return { entries: [journal.entryFor(write)], isKept: true };
  // The other line becomes a game of its own here, so the database need not keep it a second time.
  const writes =
    waiting && outcome === "keep both"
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
    const outcome = stored && merge(write, stored);
    if (outcome === "skip") return true;
    if (outcome === "keep both") games.put({ ...stored, id: randomId() });
    games.put(row);
    return false;
  });
  journal.drop(id, text);
  if (isStale) onChange(row.id);
}

const recover = () => Promise.allSettled(journal.entries().map(commit));
/** Everything waits for this, so that it sees the journal's writes and comes after them. @type {Promise<unknown>} */
let recovered;
let hasLeft = false;

/** What is saved on leaving stays in the journal, for the next page or for this one's return. */
function leave() {
  hasLeft = true;
  suspend();
  recovered = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true })).then(() => {
    hasLeft = false;
    resume();
    return recover();
  });
}

/** Must come before any other call. @param {Merge} merge @param {(link: string) => boolean} hasMoves */
export function open(merge, hasMoves) {
  library = { merge, hasMoves };
  recovered = recover();
  addEventListener("pagehide", leave);
}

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
 * @param {number} updated @param {boolean} isPlayed @returns {Row}
 */
export function makeRow(id, text, link, result, updated, isPlayed) {
  return { id, text, link, result, updated, played: isPlayed ? updated : undefined };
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
  if (!hasAskedToPersist && hasMoves(row)) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** Stores all or none, and resolves to whether it did. @param {Row[]} rows */
export async function addAll(rows) {
  try {
    await transact("readwrite", async (games) => rows.forEach((row) => games.put(row)));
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
  const isEmpty = (row) => row && !hasMoves(row);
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

/** The rows with these links, in their order. @param {string[]} links */
export async function loadLinked(links) {
  /** @param {IDBObjectStore} games */
  const query = async (games) =>
    (await Promise.all(links.map((one) => answer(games.index("link").getAll(one, 20))))).flat();
  const rows = withJournal(await readBriefly(query), (row) => links.includes(row.link));
  return hand(rows.sort((a, b) => links.indexOf(a.link) - links.indexOf(b.link)));
}

/** @param {string} result */
export async function loadResults(result) {
  const stored = await read((games) => answer(games.index("result").getAll(result)));
  return flatten(withJournal(stored, (row) => row.result === result));
}

/** @param {string} result */
export async function countResults(result) {
  await recovered;
  const unwritten = () => journal.entries().filter(({ write }) => write.row.result === result).length;
  return transact("readonly", (games) => answer(games.index("result").count(result))).catch(unwritten);
}
