// Telling the player that something failed.

import { h } from "./dom.js";

/** A place for an error. A screen reader reads it out when it changes. */
export function errorLine() {
  return h("p", { class: "problem", role: "alert" });
}

/** @param {unknown} error */
export function errorText(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Do `work`, and if it fails say why in `line`.
 * @param {HTMLElement} line
 * @param {() => Promise<unknown>} work
 */
export async function runShowingError(line, work) {
  line.textContent = "";
  try {
    await work();
  } catch (error) {
    line.textContent = errorText(error);
    line.scrollIntoView({ block: "nearest" });
  }
}
