// A notice appears once a wait is long enough to see.

import { waitingText } from "../game/client.js";
import { onLeave } from "../visit.js";

const NOTICEABLE_MS = 400;
const slow = new Set();

/**
 * @template Result
 * @param {Promise<Result>} promise
 */
export function showWaiting(promise) {
  const timer = setTimeout(() => draw(slow.add(promise)), NOTICEABLE_MS);
  const end = () => {
    clearTimeout(timer);
    if (slow.delete(promise)) draw(slow);
  };
  onLeave(end);
  return promise.finally(end);
}

/** @param {Set<unknown>} waits */
function draw(waits) {
  document.getElementById("waiting")?.replaceChildren(waits.size ? waitingText() : "");
}
