// Tabs that open together take turns to greet the server, or each would become a player of its own.

const NAME = "bullcow:welcome";
// Longer than a turn's requests may take, so only a frozen tab is passed over.
const MAX_WAIT_MS = 35_000;

/**
 * Run `task` while no other tab runs its own. Where the browser refuses storage, run it at once.
 * @template Result
 * @param {() => Promise<Result>} task
 */
export async function oneTabAtATime(task) {
  const turn = new AbortController();
  let timer = 0;
  await new Promise((start) => {
    timer = setTimeout(start, MAX_WAIT_MS);
    (globalThis.navigator?.locks ? holdLock : holdTransaction)(() => start(null), turn.signal).catch(start);
  });
  clearTimeout(timer);
  return task().finally(() => turn.abort());
}

/** @typedef {(onTurn: () => void, ended: AbortSignal) => Promise<unknown>} Hold */

/** @type {Hold} */
const holdLock = async (onTurn, ended) =>
  navigator.locks.request(NAME, { signal: ended }, () => {
    onTurn();
    return new Promise((release) => ended.addEventListener("abort", release));
  });

/**
 * Plain HTTP has no locks. A writing transaction also shuts out other tabs, and ends if its tab dies.
 * @type {Hold}
 */
const holdTransaction = (onTurn, ended) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(NAME, "readwrite");
      transaction.onabort = reject;
      transaction.oncomplete = resolve;
      opening.result.close();
      // It stays open only while it has a request to answer.
      const ask = () => {
        transaction.objectStore(NAME).count().onsuccess = () => {
          onTurn();
          if (!ended.aborted) ask();
        };
      };
      ask();
    };
  });
