// What this browser remembers: choices, notes and the game in which the computer guesses.

/** Stands in where the browser refuses storage. @type {Map<string, string | null>} */
const fallback = new Map();

/**
 * @param {string} key
 * @returns {any} null if nothing is remembered
 */
export function readStored(key) {
  if (fallback.has(key)) return JSON.parse(fallback.get(key) ?? "null");
  try {
    return JSON.parse(localStorage.getItem(`bullcow:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null to forget
 */
export function writeStored(key, value) {
  try {
    if (value === null) localStorage.removeItem(`bullcow:${key}`);
    else localStorage.setItem(`bullcow:${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/**
 * Call `listener` when another tab changes something.
 * @param {() => void} listener
 */
export function onStorageChange(listener) {
  addEventListener("storage", listener);
}
