// The IndexedDB store of games, behind promises.

/** How long to wait before each further try. iOS drops a connection while a page sleeps, and may refuse the next. */
const RETRY_DELAYS_MS = [0, 250];

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Set<IDBTransaction>} */
const running = new Set();
let isSuspended = false;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Resolves when the transaction is committed. @param {IDBTransaction} transaction */
function track(transaction) {
  running.add(transaction);
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => running.delete(transaction));
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("sttt", 1);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { keyPath: "id" });
    for (const field of ["link", "played", "result"]) games.createIndex(field, field);
    // If this is aborted, the request fails too.
    track(games.transaction).catch(() => {});
  };
  const connection = await answer(request);
  // The next transaction then fails, and connects again.
  connection.onversionchange = () => connection.close();
  return connection;
}

function disconnect() {
  database?.then((connection) => connection.close()).catch(() => {});
  database = undefined;
}

/**
 * Runs one transaction, and resolves when it is committed. That may be never, if another page is holding the store.
 * One that fails is run again on a new connection.
 * @template T @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
 */
export async function transact(mode, work) {
  for (let failures = 0; ; failures++) {
    const used = (database ??= open());
    try {
      const connection = await used;
      if (isSuspended) throw new Error("The page has been left.");
      const transaction = connection.transaction("games", mode);
      const [, result] = await Promise.all([track(transaction), work(transaction.objectStore("games"))]);
      return result;
    } catch (error) {
      if (isSuspended || /** @type {Error} */ (error)?.name === "QuotaExceededError") throw error;
      if (database === used) disconnect();
      if (failures === RETRY_DELAYS_MS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[failures]));
    }
  }
}

/**
 * Lets go of the database until `resume`. WebKit freezes an open transaction along with a page in the
 * back/forward cache, and every other page then waits behind it.
 */
export function suspend() {
  isSuspended = true;
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is already committing, and needs nothing more from this page.
    }
  }
  disconnect();
}

export function resume() {
  isSuspended = false;
}
