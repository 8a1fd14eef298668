// IndexedDB: the learner's database as one value, with a revision that keeps two tabs from undoing each other.

const SHELF = "values";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/**
 * Null where the browser stores nothing at all.
 * @param {string} name
 */
export async function openStorage(name) {
  async function connect() {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
    return outcome(opening);
  }

  let connection = await connect().catch(() => null);
  if (!connection) return null;

  /**
   * @template T
   * @param {IDBTransactionMode} mode @param {(shelf: IDBObjectStore) => Promise<T>} work
   */
  async function transact(mode, work) {
    try {
      connection ??= await connect();
      const transaction = connection.transaction(SHELF, mode, { durability: "strict" });
      const ended = new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
      return (await Promise.all([work(transaction.objectStore(SHELF)), ended]))[0];
    } catch (error) {
      connection = null; // Safari drops it while an app sleeps
      throw error;
    }
  }

  return {
    /** @param {string} key @returns {Promise<any>} */
    read: (key) => transact("readonly", (shelf) => outcome(shelf.get(key))),

    /** @param {string} key @param {unknown} value */
    write: (key, value) => transact("readwrite", (shelf) => outcome(shelf.put(value, key))),

    /** The database, unless it is still at the revision that is known. @param {number} known */
    newer: (known) =>
      transact("readonly", async (shelf) => {
        const revision = (await outcome(shelf.get("revision"))) ?? 0;
        return revision === known ? null : { revision, database: await outcome(shelf.get("database")) };
      }),

    /** False if another tab has stored its own since. @param {Uint8Array} database @param {number} known */
    replace: (database, known) =>
      transact("readwrite", async (shelf) => {
        if (((await outcome(shelf.get("revision"))) ?? 0) !== known) return false;
        shelf.put(database, "database");
        shelf.put(known + 1, "revision");
        return true;
      }),
  };
}
