// Writes on their way to the database. They are kept in localStorage, or in memory where that is blocked or full.

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} text The save. The other fields only index it.
 * @property {string} link
 * @property {number} updated
 * @property {number} [played] As `updated`, for games that `/play` may return to
 * @property {string} [result]
 * @typedef {{ id: string, text: string, row: Row }} Entry `text` is the entry as it is kept
 */

const PREFIX = "sttt.1.journal.";

/** What localStorage refused. It lasts as long as the page. @type {Map<string, Entry>} */
const inMemory = new Map();

/** @param {string} id @param {string} text @returns {Entry} */
function read(id, text) {
  try {
    const { row } = JSON.parse(text);
    if (row.id === id && typeof row.text === "string" && typeof row.link === "string") return { id, text, row };
  } catch {
    // Falls through: a damaged entry is kept beside the game, to be reported.
  }
  return { id, text, row: { id: `damaged-${id}`, text, link: "", updated: 0 } };
}

/** @param {string} id @returns {Entry | undefined} */
function keptEntry(id) {
  try {
    const text = localStorage.getItem(PREFIX + id);
    return text === null ? undefined : read(id, text);
  } catch {
    return undefined;
  }
}

function keptIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The entries that a reload would lose. */
export const unkept = () => [...inMemory.values()];

export const entries = () => [...keptIds().flatMap((id) => keptEntry(id) ?? []), ...unkept()];

/** The sound rows that are waiting for this game. @param {string} id @returns {Row[]} */
export const waitingRows = (id) =>
  [keptEntry(id), inMemory.get(id)].flatMap((entry) => (entry?.row.id === id ? entry.row : []));

/** Takes the place of the rows that are waiting for the same game. @param {Row} row @returns {Entry} */
export function add(row) {
  const entry = { id: row.id, text: JSON.stringify({ row }), row };
  try {
    localStorage.setItem(PREFIX + row.id, entry.text);
    inMemory.delete(row.id);
  } catch {
    inMemory.set(row.id, entry);
  }
  return entry;
}

/** @param {string} id @param {string} [text] If given, any other entry stays */
export function drop(id, text) {
  if (text === undefined || inMemory.get(id)?.text === text) inMemory.delete(id);
  try {
    if (text === undefined || localStorage.getItem(PREFIX + id) === text) localStorage.removeItem(PREFIX + id);
  } catch {
    // Without localStorage there is nothing to drop.
  }
}
