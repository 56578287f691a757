// A notice appears once a wait is long enough to see.

import { waitingText } from "../game/client.js";

const NOTICEABLE_MS = 400;
const slow = new Set();

/**
 * @template Result
 * @param {Promise<Result>} promise
 */
export async function showWaiting(promise) {
  const timer = setTimeout(() => draw(slow.add(promise)), NOTICEABLE_MS);
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    if (slow.delete(promise)) draw(slow);
  }
}

/** @param {Set<unknown>} waits */
function draw(waits) {
  document.getElementById("waiting")?.replaceChildren(waits.size ? waitingText() : "");
}
