// Writes on their way to the database, kept in localStorage, which may be blocked or full.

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

const PREFIX = "sttt.1.journal.";

/** @typedef {{ id: string, text: string, write: Write }} Entry */

/** @param {string} id @param {string} text @returns {Write} */
function read(id, text) {
  try {
    const { row, base } = JSON.parse(text);
    if (row.id === id && typeof row.text === "string" && typeof row.link === "string") {
      return { row, base: typeof base === "string" ? base : undefined };
    }
  } catch {
    // Falls through: a damaged entry is kept beside the game, to be reported.
  }
  return { row: { id: `damaged-${id}`, text, link: "", updated: 0 } };
}

/** @returns {Entry[]} */
export function entries() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => {
      const [id, text] = [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""];
      return { id, text, write: read(id, text) };
    });
  } catch {
    return [];
  }
}

/** @param {Write} write @returns {Entry} */
export const entryFor = (write) => ({ id: write.row.id, text: JSON.stringify(write), write });

/** The row that is waiting for this game, if there is a sound one. @param {string} id @returns {Row | undefined} */
export function waitingRow(id) {
  try {
    const { row } = read(id, localStorage.getItem(PREFIX + id) ?? "");
    return row.id === id ? row : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the entry was kept. @param {Entry} entry */
export function add({ id, text }) {
  try {
    localStorage.setItem(PREFIX + id, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id @param {string} [text] If given, a later entry stays */
export function drop(id, text) {
  try {
    if (text === undefined || localStorage.getItem(PREFIX + id) === text) localStorage.removeItem(PREFIX + id);
  } catch {
    // Without localStorage there is nothing to drop.
  }
}
