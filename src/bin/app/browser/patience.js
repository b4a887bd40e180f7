// How long to wait for the database. A page that is frozen in a transaction can hold it for good.

const PATIENCE_MS = 2000;

/** The reads that have outlasted our patience. @type {Set<Promise<unknown>>} */
const overdue = new Set();
/** @type {(isLate: boolean) => void} */
let onDelay = () => {};

export const isLate = () => overdue.size > 0;

export async function caughtUp() {
  while (isLate()) await Promise.allSettled(overdue);
}

/** @param {(isLate: boolean) => void} listener */
export function watchDelay(listener) {
  onDelay = listener;
  onDelay(isLate());
}

/** Waits to the end, and reports the delay while it lasts. @template T @param {Promise<T>} reading */
export async function patiently(reading) {
  const timer = setTimeout(() => {
    overdue.add(reading);
    if (overdue.size === 1) onDelay(true);
  }, PATIENCE_MS);
  try {
    return await reading;
  } finally {
    clearTimeout(timer);
    if (overdue.delete(reading) && !isLate()) onDelay(false);
  }
}

/**
 * Gives up when patience runs out, or at once if the database is late already.
 * @template T @param {Promise<T>} work @param {T} fallback @returns {Promise<T>}
 */
export function briefly(work, fallback) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, isLate() ? 0 : PATIENCE_MS, fallback);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
