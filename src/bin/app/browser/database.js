// The IndexedDB store of games, behind promises.

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("sttt", 1);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { keyPath: "id" });
    for (const field of ["link", "played", "result"]) games.createIndex(field, field);
  };
  const opening = answer(request).then((connection) => {
    connection.onversionchange = connection.onclose = () => {
      connection.close();
      database = undefined;
    };
    database = opening;
    return connection;
  });
  // The game doesn't wait for a database that hangs. If that opens later, it is used from then on.
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, 4000));
  return Promise.race([opening, timeout]);
}

/**
 * Runs one transaction, and resolves when it is committed.
 * @template T @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
 */
export async function transact(mode, work) {
  const transaction = (await (database ??= open())).transaction("games", mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([work(transaction.objectStore("games")), committed]))[0];
}
