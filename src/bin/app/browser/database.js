// IndexedDB, behind promises.

/** How long to wait before each further try. iOS drops a connection while a page sleeps, and may refuse the next. */
const RETRY_DELAYS_MS = [0, 250];

/** By the database's name. @type {Map<string, Promise<IDBDatabase>>} */
const connections = new Map();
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

/** @typedef {(database: IDBDatabase) => IDBObjectStore} Create */

/** @param {string} name @param {Create} create @returns {Promise<IDBDatabase>} */
async function open(name, create) {
  const request = indexedDB.open(name, 1);
  // If this is aborted, the request fails too.
  request.onupgradeneeded = () => track(create(request.result).transaction).catch(() => {});
  const connection = await answer(request);
  // The next transaction then fails, and connects again.
  connection.onversionchange = () => connection.close();
  return connection;
}

/** @param {string} name */
function disconnect(name) {
  connections
    .get(name)
    ?.then((connection) => connection.close())
    .catch(() => {});
  connections.delete(name);
}

/** A database of one store. @param {string} name @param {string} store @param {Create} create Makes that store */
export function connect(name, store, create) {
  /**
   * Runs one transaction, and resolves when it is committed. That may be never, if another page is holding the store.
   * One that fails is run again on a new connection.
   * @template T @param {IDBTransactionMode} mode @param {(rows: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  return async function transact(mode, work) {
    for (let failures = 0; ; failures++) {
      const used = connections.get(name) ?? open(name, create);
      connections.set(name, used);
      try {
        const connection = await used;
        if (isSuspended) throw new Error("The page has been left.");
        const transaction = connection.transaction(store, mode);
        const [, result] = await Promise.all([track(transaction), work(transaction.objectStore(store))]);
        return result;
      } catch (error) {
        if (isSuspended || /** @type {Error} */ (error)?.name === "QuotaExceededError") throw error;
        if (connections.get(name) === used) disconnect(name);
        if (failures === RETRY_DELAYS_MS.length) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[failures]));
      }
    }
  };
}

/**
 * Lets go of the databases until `resume`. WebKit freezes an open transaction along with a page in the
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
  for (const name of connections.keys()) disconnect(name);
}

export function resume() {
  isSuspended = false;
}
