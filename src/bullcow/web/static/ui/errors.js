// The page shows one failure at a time, until something else is tried.

import { t } from "../text/messages.js";
import { onLeave } from "../visit.js";
import { h } from "./dom.js";

/** @type {HTMLElement | undefined} */
let lineInUse;
/** Loads that failed, and are tried again when anything succeeds. @type {Set<() => unknown>} */
const failedLoads = new Set();

/** A place for an error. A screen reader reads it out when it changes. */
export function errorLine() {
  return h("p", { class: "problem", role: "alert" });
}

/** @param {unknown} error */
export function errorText(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {HTMLElement} line
 * @param {unknown} error
 */
export function showError(line, error) {
  clearError();
  lineInUse = line;
  line.textContent = errorText(error);
  line.scrollIntoView({ block: "nearest" });
}

/**
 * Trouble that the player did not cause neither replaces an error nor scrolls the page.
 * @param {HTMLElement} line
 * @param {string} text
 */
export function showUnlessSaid(line, text) {
  if (lineInUse?.isConnected && lineInUse.textContent) return;
  lineInUse = line;
  line.textContent = text;
}

export function clearError() {
  lineInUse?.replaceChildren();
}

/** Call this when the server answers again. */
export function retryLoads() {
  const loads = [...failedLoads];
  failedLoads.clear();
  for (const load of loads) load();
}

/**
 * Run what the player asked for, and show a failure in `line`. Their control is the way to try again.
 * @param {HTMLElement} line
 * @param {() => Promise<unknown>} work
 */
export async function runShowingError(line, work) {
  clearError();
  try {
    await work();
    retryLoads();
  } catch (error) {
    showError(line, error);
  }
}

/**
 * No control starts this work, so a failure gets its own "Try again" button.
 * @param {HTMLElement} line
 * @param {() => Promise<unknown>} work
 */
export async function loadShowingError(line, work) {
  try {
    await work();
  } catch (error) {
    failedLoads.add(() => loadShowingError(line, work));
    onLeave(() => failedLoads.clear());
    showError(line, error);
    const onclick = () => runShowingError(line, async () => {});
    line.append(" ", h("button", { class: "link", onclick }, t("Try again")));
  }
}
