// What this browser keeps in its local storage.

/** @import { Stored } from "./storage-keys.js" */

import { storagePrefix } from "./game/client.js";
import { duringVisit } from "./visit.js";

/**
 * Values go here if the browser refuses storage.
 * @type {Map<string, string | null>}
 */
const fallback = new Map();

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @returns {Stored[Key] | null}
 */
export function readStored(key) {
  if (fallback.has(key)) return JSON.parse(fallback.get(key) ?? "null");
  try {
    return JSON.parse(localStorage.getItem(storagePrefix + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @param {Stored[Key] | null} value null to delete it
 */
export function writeStored(key, value) {
  try {
    if (value === null) localStorage.removeItem(storagePrefix + key);
    else localStorage.setItem(storagePrefix + key, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/**
 * Call `listener` when another tab changes something.
 * @param {() => void} listener
 */
export function onStorageChange(listener) {
  addEventListener("storage", listener, duringVisit());
}
