// Putting a row where another may be. The library decides what comes of the two.

import { answer } from "./database.js";

/** @typedef {import("./journal.js").Row} Row */
/** @typedef {(id: string, written: string, stored: string) => Row | undefined} Merge */

/** @type {Merge} */
let merge;

/** @param {Merge} given */
export const setMerge = (given) => (merge = given);

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

/** The later of two times, of which either may be missing. @param {unknown[]} times */
const latest = (...times) => Math.max(...times.map((time) => Number(time) || 0));

/**
 * A row with all that the one in its place holds. If that is another game, the row gets another id.
 * @param {Row} row @param {Row | undefined} present
 * @param {string} [outdated] A save that is known to add nothing to the row
 * @returns {Row}
 */
function merged(row, present, outdated) {
  if (!present) return row;
  const text = String(present.text);
  const both = text === row.text || text === outdated ? row : merge(row.id, row.text, text);
  if (!both) return { ...row, id: randomId() };
  const other = both.id === row.id ? present : row;
  const played = latest(row.played, other.played) || undefined;
  return { ...both, updated: latest(row.updated, other.updated), played };
}

/** The same among rows that are at hand. @param {Row} row @param {(id: string) => Row[]} rowsAt @returns {Row} */
export function mergedAmong(row, rowsAt) {
  let both = row;
  for (const present of rowsAt(row.id)) {
    both = merged(both, present);
    if (both.id !== row.id) return mergedAmong(both, rowsAt);
  }
  return both;
}

/**
 * The same in the database. It is left to the caller to put the row.
 * @param {Row} row @param {IDBObjectStore} games @param {string} [outdated]
 * @returns {Promise<{ both: Row, isNews: boolean }>}
 */
export async function mergedInto(row, games, outdated) {
  /** @type {Row | undefined} */
  const stored = await answer(games.get(row.id));
  const both = merged(row, stored, outdated);
  return both.id === row.id ? { both, isNews: both.text !== stored?.text } : mergedInto(both, games);
}
