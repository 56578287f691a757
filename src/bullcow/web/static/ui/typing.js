// Keys that belong to the page's main field, wherever the focus happens to be.

import { duringVisit } from "../visit.js";

const TEXT_FIELDS =
  "textarea:not([readonly]), input:not([readonly], [type=radio], [type=checkbox], [type=file])";
const CONTROLS = "a, button, summary, input, textarea";

/** A pointer leaves the focus on what it pressed, which does not mean that keys should go there. */
let focusedByPointer = false;
addEventListener("pointerdown", () => (focusedByPointer = true), true);
addEventListener("keydown", ({ key }) => {
  if (key === "Tab" || key.startsWith("Arrow")) focusedByPointer = false;
});

/**
 * The digit that a key stands for. Its position counts too, for AZERTY's top row and a numpad without Num Lock.
 * @param {KeyboardEvent} event
 */
export function digitOf({ key, code, shiftKey }) {
  if (/^\p{Nd}$/u.test(key)) return key;
  return shiftKey ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/**
 * Call `listener` for a digit or Backspace that no text field takes, and for Enter or Tab unless the player
 * has moved to a control by keys. It comes before the key has any effect, so it can move the focus.
 * @param {(event: KeyboardEvent) => void} listener
 */
export function onStrayKey(listener) {
  /** @param {KeyboardEvent} event */
  const isStray = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || isTaken(target)) return false;
    if (digitOf(event) || event.key === "Backspace") return true;
    if (event.shiftKey || !["Enter", "Tab"].includes(event.key) || target.matches("select")) return false;
    return focusedByPointer || !target.matches(CONTROLS);
  };
  addEventListener("keydown", (event) => isStray(event) && listener(event), {
    capture: true,
    ...duringVisit(),
  });
}

/**
 * Whether what is typed at `target` has a use there already.
 * @param {Element} target
 */
export function isTaken(target) {
  return target.matches(TEXT_FIELDS) || document.querySelector("dialog[open]") !== null;
}
