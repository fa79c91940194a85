// One store in IndexedDB. It may be full, blocked, closed under us, or never answer at all.

const OPEN_TIMEOUT = 5000; // milliseconds
const TIMEOUT = 8000;

export class Database {
  /** @type {IDBDatabase | null} */
  #connection = null;

  /**
   * Its records are found by their `id`.
   * @param {string} name @param {string} store
   * @param {() => boolean} isClosed whether this tab may no longer write
   */
  constructor(name, store, isClosed) {
    this.name = name;
    this.store = store;
    this.isClosed = isClosed;
  }

  /** Allowed even when closed. */
  async clear() {
    await this.#transact(await this.#open(), "readwrite", (store) => store.clear());
  }

  /**
   * Run `use` in a transaction, and give the result of the request that it returns. After a
   * failure it tries once more, on a new connection.
   * @template Result
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<Result>} use
   * @returns {Promise<Result>}
   */
  async run(mode, use) {
    /** @type {typeof use} */
    const guarded = (store) => {
      if (mode === "readwrite" && this.isClosed()) throw new Error("The work was forgotten");
      return use(store);
    };
    // Await nothing if a connection is open: a closing tab runs no later task.
    const connection = this.#connection ?? (await this.#open());
    try {
      return await this.#transact(connection, mode, guarded);
    } catch {
      connection.close();
      this.#connection = null;
      return this.#transact(await this.#open(), mode, guarded);
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("IndexedDB does not open")), OPEN_TIMEOUT);
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore(this.store, { keyPath: "id" });
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const connection = opening.result;
        connection.onversionchange = () => connection.close();
        this.#connection?.close();
        this.#connection = connection;
        resolve(connection);
      };
    });
  }

  /**
   * @template Result
   * @param {IDBDatabase} connection @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<Result>} use @returns {Promise<Result>}
   */
  #transact(connection, mode, use) {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("IndexedDB does not answer")), TIMEOUT);
      const transaction = connection.transaction(this.store, mode);
      const request = use(transaction.objectStore(this.store));
      // A closing tab must not wait to hear back. But a read that is committed early never ends
      // in Chromium, if its value is large enough to have a file of its own on the disk.
      if (mode === "readwrite" && !request.onsuccess) transaction.commit();
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
