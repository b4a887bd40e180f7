// Games live in IndexedDB, which survives a killed browser and stays quick however many there are.
// Its writes take a moment, so each also goes at once into a journal in localStorage, which survives
// a reload in that moment. Where IndexedDB is blocked, the journal is the store.

import { hasCrashed } from "./crash.js";
import { answer, connect, resume, suspend } from "./database.js";
import * as journal from "./journal.js";
import { briefly, patiently, watchDelay } from "./patience.js";
import { mergedAmong, mergedInto, setMerge } from "./rows.js";

/** @typedef {journal.Row} Row */

/** So many rows are read in a task that is short on a phone. */
const PAGE = 100;
/** How far back to look for unfinished games. No index tells them apart. */
const MOST_LOOKED_AT = 500;

const transact = connect("sttt", "games", (database) => {
  const games = database.createObjectStore("games", { keyPath: "id" });
  for (const field of ["link", "played", "result"]) games.createIndex(field, field);
  return games;
});
const tabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("sttt.1.games") : undefined;
/** @type {(save: string) => boolean} */
let isEmptySave;
/** @type {(id: string) => void} */
let onChange = () => {};
let onFailure = () => {};
/** The browser's name for what made the last read fail. @type {string | undefined} */
let readFailure;

/**
 * Moves a write from the journal into the database.
 * @param {journal.Entry & { outdated?: string }} entry @returns {Promise<Row>}
 */
async function commit({ id, text, row, outdated }) {
  const stored = await transact("readwrite", async (games) => {
    const { both } = await mergedInto(row, games, outdated);
    games.put(both);
    return both;
  });
  journal.drop(id, text);
  return stored;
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

/** Must come before any other call. @param {import("./rows.js").Merge} merge @param {(save: string) => boolean} isEmpty */
export function open(merge, isEmpty) {
  setMerge(merge);
  isEmptySave = isEmpty;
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

export const failure = () => readFailure;
export const hasUnsaved = () => journal.unkept().length > 0;

/** @param {Row} row @param {string} [outdated] A save that is known to add nothing to the row */
export async function save(row, outdated) {
  if (hasCrashed()) return;
  const entry = journal.add(mergedAmong(row, journal.waitingRows));
  if (!hasLeft) {
    const committed = recovered.then(async () => {
      if ((await commit({ ...entry, outdated })).text !== row.text) onChange(row.id);
      // There may be room again for games that found none.
      await Promise.all(journal.unkept().map(commit));
    });
    await briefly(committed, undefined).catch(() => {});
    if (journal.unkept().includes(entry)) onFailure();
  }
  tabs?.postMessage(row.id);
}

/** The last save of the game being played. @type {string | undefined} */
let currentText;

/**
 * Merging replays both copies. A move only adds to the save before it, so it can just take that one's place.
 * @param {Row} row @param {boolean} isNextMove
 */
export function saveCurrent(row, isNextMove) {
  save(row, isNextMove ? currentText : undefined);
  currentText = row.text;
}

/** Stores all or none, and resolves to how many added something, or to nothing. @param {Row[]} rows */
export async function addAll(rows) {
  /** @param {IDBObjectStore} games */
  async function addNews(games) {
    /** @type {Row[]} */
    const news = [];
    /** Copies of one game must wait for each other. @type {Map<string, Promise<void>>} */
    const queues = new Map();
    for (const row of rows) {
      const add = async () => {
        const { both, isNews } = await mergedInto(row, games);
        if (!isNews) return;
        games.put(both);
        news.push(both);
      };
      queues.set(row.id, queues.get(row.id)?.then(add) ?? add());
    }
    await Promise.all(queues.values());
    return news;
  }
  const news = await patiently(recovered.then(() => transact("readwrite", addNews))).catch(() => undefined);
  for (const { id } of news ?? []) {
    onChange(id);
    tabs?.postMessage(id);
  }
  return news?.length;
}

/** Resolves to whether the database has let go of the game. @param {string} id */
export async function remove(id) {
  journal.drop(id);
  await recovered;
  /** @param {IDBObjectStore} games */
  const drop = async (games) => Boolean(games.delete(id));
  return transact("readwrite", drop).catch(() => false);
}

/** Drops a game that was never begun, unless another tab has just begun it. @param {string} id */
export async function removeIfEmpty(id) {
  /** @param {Row | undefined} row */
  const isEmpty = (row) => row && isEmptySave(String(row.text));
  await recovered;
  await transact("readwrite", async (games) => void (isEmpty(await answer(games.get(id))) && games.delete(id))).catch(
    () => {},
  );
  if (journal.waitingRows(id).every(isEmpty)) journal.drop(id);
}

/** @typedef {(games: IDBObjectStore) => Promise<Row[]>} Query */

/** The rows that a query finds, however long that takes. None if it fails. @param {Query} query */
async function read(query) {
  try {
    const rows = await patiently(recovered.then(() => transact("readonly", query)));
    readFailure = undefined;
    return rows;
  } catch (error) {
    readFailure = /** @type {Error} */ (error)?.name ?? "AbortError";
    return [];
  }
}

/** For whatever a board is waiting on. If the database is late, the journal has to do. @param {Query} query */
const readBriefly = (query) => briefly(read(query), []);

/**
 * The rows that match, as they will be once the journal is committed. The latest is first.
 * @param {Row[]} stored @param {(row: Row) => boolean} matches
 */
function withJournal(stored, matches) {
  const rows = new Map(stored.map((row) => [row.id, [row]]));
  for (const { row } of journal.entries()) {
    const both = mergedAmong(row, (id) => rows.get(id) ?? []);
    rows.set(both.id, [both]);
  }
  return [...rows.values()]
    .flat()
    .filter(matches)
    .sort((a, b) => b.updated - a.updated);
}

/** @param {Row[]} rows @returns {string[]} */
const flatten = (rows) => rows.flatMap((row) => [row.id, row.text, row.updated].map(String));

/** @param {string} id */
export async function load(id) {
  const stored = await readBriefly((games) => answer(games.getAll(id)));
  return flatten(withJournal(stored, (row) => row.id === id));
}

/** The games last played on this device alone. @param {number} count @param {boolean} unfinishedOnly */
export async function loadLatest(count, unfinishedOnly) {
  /** @param {Row} row */
  const matches = (row) => !!row.played && !(unfinishedOnly && row.result);
  /** @param {IDBObjectStore} games */
  async function query(games) {
    const request = games.index("played").openCursor(null, "prev");
    /** @type {Row[]} */
    const rows = [];
    let cursor = await answer(request);
    for (let seen = 0; cursor && rows.length < count && seen < MOST_LOOKED_AT; seen++) {
      if (matches(cursor.value)) rows.push(cursor.value);
      cursor.continue();
      cursor = await answer(request);
    }
    return rows;
  }
  return flatten(withJournal(await readBriefly(query), matches).slice(0, count));
}

/**
 * Some of all the games, and the `after` for the next, unless these are the last. This one waits, since History and
 * an export must see every game.
 * @param {string | undefined} after
 */
export async function loadPage(after) {
  const stored = await read((games) => answer(games.getAll(after && IDBKeyRange.lowerBound(after, true), PAGE)));
  const last = stored[PAGE - 1]?.id;
  const rows = withJournal(stored, ({ id }) => (!after || id > after) && (!last || id <= last));
  return [flatten(rows), last];
}

/** The rows with these links, in their order. @param {string[]} links */
export async function loadLinked(links) {
  /** @param {IDBObjectStore} games */
  const query = async (games) =>
    (await Promise.all(links.map((one) => answer(games.index("link").getAll(one, 20))))).flat();
  const rows = withJournal(await readBriefly(query), (row) => links.includes(row.link));
  return flatten(rows.sort((a, b) => links.indexOf(a.link) - links.indexOf(b.link)));
}

/** @param {string} result */
export async function loadResults(result) {
  const stored = await read((games) => answer(games.index("result").getAll(result)));
  return flatten(withJournal(stored, (row) => row.result === result));
}

/** Each result that some game has. */
export async function listResults() {
  /** @param {IDBObjectStore} games */
  async function query(games) {
    const request = games.index("result").openCursor(null, "nextunique");
    /** @type {Row[]} */
    const rows = [];
    for (let cursor = await answer(request); cursor; cursor = await answer(request)) {
      rows.push(cursor.value);
      cursor.continue();
    }
    return rows;
  }
  const rows = [...(await read(query)), ...journal.entries().map(({ row }) => row)];
  return [...new Set(rows.map((row) => row.result))];
}

/** @param {string} result */
export async function countResults(result) {
  await recovered;
  /** @param {IDBObjectStore} games */
  const query = (games) => answer(games.index("result").getAllKeys(result));
  const ids = new Set(await transact("readonly", query).catch(() => []));
  for (const { row } of journal.entries()) {
    if (row.result === result) ids.add(row.id);
    else ids.delete(row.id);
  }
  return ids.size;
}
