// Controls that must not start their work twice.

import { h } from "./dom.js";
import { runShowingError } from "./errors.js";

/** @param {HTMLElement} control */
export const isBusy = (control) => control.hasAttribute("aria-busy");

/**
 * A way to run tasks that ignores a new one while the last is running. `control` is marked as busy
 * meanwhile, and not disabled, since that would take the keyboard's focus away.
 * @param {HTMLElement} control
 * @param {HTMLElement} problem where a failure is shown
 */
export function oneAtATime(control, problem) {
  return async (/** @type {() => Promise<unknown>} */ task) => {
    if (isBusy(control)) return;
    control.setAttribute("aria-busy", "true");
    await runShowingError(problem, task);
    control.removeAttribute("aria-busy");
  };
}

/**
 * A button that ignores presses while its task is running.
 * @param {string} label
 * @param {HTMLElement} problem where a failure is shown
 * @param {() => Promise<unknown>} task
 */
export function busyButton(label, problem, task) {
  const button = h("button", {}, label);
  const run = oneAtATime(button, problem);
  button.addEventListener("click", () => run(task));
  return button;
}
