// The database's file, kept in IndexedDB as numbered blocks, so that a move stores only those that it changed.
// Each worker has a copy in its own memory, which it brings level before each use.
// Players have these stores and shapes saved, so keep them.

/** @import { Files } from "./python.js" */
/** @typedef {{ id: string, version: number, size: number }} State */
/** @typedef {{ number: number, version: number, bytes: Uint8Array }} Block */

const BLOCK_BYTES = 16_384;
// Only a tab that the system has frozen holds the lock for this long.
const LOCK_WAIT_MS = 10_000;

export class SavedFile {
  /** What the copy holds, or null if that is not known. @type {State | null} */
  #state = null;
  /** The numbers of the blocks that have been written since the last save. @type {Set<number>} */
  #written = new Set();
  /** @type {IDBDatabase | undefined} */
  #database;
  unlock = () => {};

  /**
   * @param {string} name of the browser's database, its lock, and the channel that tells of changes
   * @param {Files} files
   * @param {string} path
   */
  constructor(name, files, path) {
    this.name = name;
    this.files = files;
    this.path = path;
    this.changes = new BroadcastChannel(name);
    files.writeFile(path, new Uint8Array());
    const { node } = files.lookupPath(path);
    const { write } = node.stream_ops;
    node.stream_ops = {
      ...node.stream_ops,
      write: (stream, buffer, offset, length, position) => {
        const last = Math.floor((position + length - 1) / BLOCK_BYTES);
        for (let number = Math.floor(position / BLOCK_BYTES); number <= last; number++)
          this.#written.add(number);
        return write(stream, buffer, offset, length, position);
      },
    };
  }

  async lock() {
    try {
      this.unlock = await takeLock(this.name);
      return await this.#catchUp();
    } catch (error) {
      return this.#failure(error);
    }
  }

  async save() {
    if (!this.#written.size) return "saved";
    const before = /** @type {State} */ (this.#state);
    const state = { ...before, version: before.version + 1, size: this.files.stat(this.path).size };
    try {
      const transaction = await this.#transaction("readwrite");
      const [states, blocks] = [transaction.objectStore("state"), transaction.objectStore("blocks")];
      /** @type {State | undefined} */
      const stored = await resultOf(states.get("file"));
      // This keeps the file whole where there are no locks, or the lock was taken from this worker.
      if ((stored?.id ?? before.id) !== before.id || (stored?.version ?? 0) !== before.version) {
        this.#state = null;
        return "overtaken";
      }
      const count = Math.ceil(state.size / BLOCK_BYTES);
      for (const number of this.#written) {
        if (number < count) blocks.put({ number, version: state.version, bytes: this.#read(number) });
      }
      blocks.delete(IDBKeyRange.lowerBound(count));
      states.put(state, "file");
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      return this.#failure(error);
    }
    this.#state = state;
    this.#written.clear();
    this.changes.postMessage("changed");
    return "saved";
  }

  async #catchUp() {
    const transaction = await this.#transaction("readonly");
    const own = this.#state;
    /** @type {State} */
    const stored = (await resultOf(transaction.objectStore("state").get("file"))) ?? emptyState();
    const isSameFile = own?.id === stored.id;
    if (isSameFile && own.version === stored.version) return "same";
    const blocks = transaction.objectStore("blocks");
    /** @type {Block[]} */
    const changed = await resultOf(
      isSameFile
        ? blocks.index("version").getAll(IDBKeyRange.lowerBound(own.version, true))
        : blocks.getAll(),
    );
    this.files.truncate(this.path, stored.size);
    const stream = this.files.open(this.path, "r+");
    for (const { number, bytes } of changed)
      this.files.write(stream, bytes, 0, bytes.length, number * BLOCK_BYTES);
    this.files.close(stream);
    this.#written.clear();
    this.#state = stored;
    return isSameFile ? "changed" : "replaced";
  }

  /** @param {number} number */
  #read(number) {
    const [stream, bytes] = [this.files.open(this.path, "r"), new Uint8Array(BLOCK_BYTES)];
    const length = this.files.read(stream, bytes, 0, BLOCK_BYTES, number * BLOCK_BYTES);
    this.files.close(stream);
    return bytes.slice(0, length);
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    this.#database ??= await this.#open();
    // A strict transaction is on the disk when it completes, so it survives a power cut.
    return this.#database.transaction(["state", "blocks"], mode, { durability: "strict" });
  }

  async #open() {
    const request = indexedDB.open(this.name);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("state");
      request.result.createObjectStore("blocks", { keyPath: "number" }).createIndex("version", "version");
    };
    const database = await resultOf(request);
    // The browser closes it when the site's data is cleared, and Safari also after a long sleep.
    database.onclose = database.onversionchange = () => this.#close();
    return database;
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** The copy may now hold what was never stored, so the next use reads all of it again. @param {unknown} error */
  #failure(error) {
    if (!(error instanceof DOMException)) throw error;
    this.#state = null;
    this.#close();
    return error.name === "QuotaExceededError" ? "full" : "refused";
  }
}

/** The id tells a file that was cleared and begun again from the one before. @returns {State} */
const emptyState = () => ({ id: crypto.getRandomValues(new Uint32Array(2)).join("-"), version: 0, size: 0 });

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Plain HTTP has no locks, and there the check in `save` stands alone.
 * @param {string} name
 * @returns {Promise<() => void>} releases the lock
 */
async function takeLock(name) {
  if (!navigator.locks) return () => {};
  const take = (/** @type {LockOptions} */ options) =>
    new Promise((resolve, reject) => {
      navigator.locks.request(name, options, () => new Promise(resolve)).catch(reject);
    });
  return take({ signal: AbortSignal.timeout(LOCK_WAIT_MS) }).catch(() => take({ steal: true }));
}
