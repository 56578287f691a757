// Work that takes a while: long requests, and controls that must not start it twice.

import { Refusal } from "../game/http.js";
import { h, runShowingError } from "./dom.js";

// A little more than the server allows itself for moving or deleting a history.
const LONG_TIMEOUT_MS = 200_000;

/**
 * Like `call`, for a request that may take minutes, and whose answer may be a file.
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path
 * @param {Blob} [body]
 */
export async function longCall(method, path, body) {
  let problem;
  try {
    const response = await fetch(path, { method, body, signal: AbortSignal.timeout(LONG_TIMEOUT_MS) });
    if (response.ok) return { body: await response.blob(), headers: response.headers };
    problem = await response.json();
  } catch {
    // No answer, or a proxy's error page: to the player they are the same.
  }
  const unreachable = { code: "unreachable", detail: "Cannot reach the server. Nothing is lost: try again." };
  throw new Refusal(problem?.code ? problem : unreachable);
}

/**
 * A way to run tasks that ignores a new one while the last is running. `control` is marked as busy
 * meanwhile, and not disabled, since that would take the keyboard's focus away.
 * @param {HTMLElement} control
 * @param {HTMLElement} problem where a failure is shown
 */
export function oneAtATime(control, problem) {
  return async (/** @type {() => Promise<unknown>} */ task) => {
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    await runShowingError(problem, task);
    control.ariaBusy = "false";
  };
}

/**
 * @param {string} label
 * @param {HTMLElement} problem where a failure is shown
 * @param {() => Promise<unknown>} task
 */
export function taskButton(label, problem, task) {
  const button = h("button", {}, label);
  const run = oneAtATime(button, problem);
  button.addEventListener("click", () => run(task));
  return button;
}
