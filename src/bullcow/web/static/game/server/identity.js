const NAME = "bullcow:welcome";
// Only a frozen tab holds the lock for longer.
const MAX_WAIT_MS = 35_000;

/**
 * Tabs take turns, or each would become a player. Without storage, `task` runs at once.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T>}
 */
export function oneTabAtATime(task) {
  return new Promise((resolve, reject) => {
    /** @type {Promise<void>} */
    let done;
    const run = () => {
      clearTimeout(timer);
      done ??= task().then(resolve, reject);
      return done;
    };
    const timer = setTimeout(run, MAX_WAIT_MS);
    (globalThis.navigator?.locks?.request(NAME, run) ?? inTransaction(run)).catch(run);
  });
}

/**
 * Plain HTTP has no Web Locks. A transaction serves as a lock, and ends if its tab dies.
 * @param {() => Promise<void>} run
 */
function inTransaction(run) {
  return new Promise((_, reject) => {
    const open = indexedDB.open(NAME);
    open.onerror = reject;
    open.onupgradeneeded = () => open.result.createObjectStore(NAME);
    open.onsuccess = () => {
      const store = open.result.transaction(NAME, "readwrite").objectStore(NAME);
      store.transaction.onabort = reject;
      let running = true;
      // A transaction lasts only while it has requests.
      const ask = () => {
        if (running) store.count().onsuccess = ask;
      };
      store.count().onsuccess = async () => {
        ask();
        await run();
        running = false;
      };
    };
  });
}
