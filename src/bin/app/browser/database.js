// The IndexedDB store of games, behind promises.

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
  connection.onversionchange = connection.onclose = () => {
    connection.close();
    database = undefined;
  };
  return connection;
}

/**
 * Runs one transaction, and resolves when it is committed. That may be never, if another page is holding the store.
 * @template T @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
 */
export async function transact(mode, work) {
  const connection = await (database ??= open());
  if (isSuspended) throw new Error("The page has been left.");
  const transaction = connection.transaction("games", mode);
  const [, result] = await Promise.all([track(transaction), work(transaction.objectStore("games"))]);
  return result;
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
  database?.then((connection) => connection.close()).catch(() => {});
  database = undefined;
}

export function resume() {
  isSuspended = false;
}
