// What this browser keeps in its local storage. Players have these keys and shapes stored, so keep them.

/** @import { Notes } from "./board/input/notes.js" */
/** @import { Claim, Row, Rules, Step, View } from "./game/types.js" */
/** @import { Draft } from "./paper/board-table.js" */
/** @import { Source } from "./paper/source.js" */
/** @import { Progress } from "./puzzle/board.js" */

import { storagePrefix } from "./game/solo-client.js";
import { duringVisit } from "./visit.js";

/**
 * @typedef {{
 *   vocabulary: string,
 *   "has-won": boolean,
 *   "daily-played": string,
 *   strict: boolean,
 *   notify: boolean,
 *   name: string,
 *   "guest-name": string,
 *   solo: { id: string, rules: Rules },
 *   "solo-view": View,
 *   solve: { rules: Rules, clues: Row[] },
 *   paper: string,
 *   "paper-source": Source,
 *   "paper-table": { vocabulary: string, boards: Draft[], typed?: "nothing" | "gaps" | "rows" },
 *   puzzle: string,
 *   "unsaved-drills": Record<string, number>,
 *   [link: `puzzle:${string}`]: Progress,
 *   [puzzle: `puzzle-steps:${string}`]: number,
 *   [matchId: `guest:${string}`]: string,
 *   [matchId: `seen:${string}`]: number,
 *   [board: `draft:${string}`]: string,
 *   [board: `notes:${string}`]: Notes,
 *   [board: `hints:${string}`]: Claim[],
 *   [board: `found:${string}`]: (Step & { language?: string })[],
 * }} Stored
 */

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
