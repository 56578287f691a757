import { h } from "./dom.js";
import { runShowingError } from "./errors.js";

/** @param {HTMLElement} control */
export const isBusy = (control) => control.hasAttribute("aria-busy");

/**
 * The returned function ignores a task while another runs. `control` is marked busy and not disabled, since
 * disabling it would take away the focus.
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
