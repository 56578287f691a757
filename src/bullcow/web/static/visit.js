// A visit is one stay at one place. The document outlives it, so all that a place starts must end with it.

let visit = new AbortController();

/** End this visit, and begin the next. */
export function leave() {
  visit.abort();
  visit = new AbortController();
}

/** The options of a listener on the window or the document. */
export const duringVisit = () => ({ signal: visit.signal });

/** @param {() => void} end */
export function onLeave(end) {
  visit.signal.addEventListener("abort", end);
}

/** @param {() => void} task @param {number} everyMs */
export function repeat(task, everyMs) {
  const timer = setInterval(task, everyMs);
  onLeave(() => clearInterval(timer));
}

/**
 * The result never settles once the player has left, so the code that awaits it goes no further.
 * @template Result
 * @param {Promise<Result>} promise
 */
export function unlessLeft(promise) {
  const { signal } = visit;
  return promise.finally(() => signal.aborted && new Promise(() => {}));
}
