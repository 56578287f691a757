// The second half of a doubled press is ignored, since another button may be there by then.

const DOUBLED_WITHIN_MS = 350;
const SAME_SPOT_PIXELS = 16;

/** A control that is meant to be pressed again and again, such as a keypad's key, is inside `data-repeats`. */
export function ignoreDoubledPresses() {
  /** The last click, unless something has been typed since. @type {MouseEvent | null} */
  let last = null;
  let isTouch = false;

  /** @param {MouseEvent} click @param {Element} control */
  function isDoubled(click, control) {
    if (!last) return false;
    const first = /** @type {Element} */ (last.target);
    if (control.closest("[data-repeats]") && first.closest("[data-repeats]")) return false;
    const isSoon = click.timeStamp - last.timeStamp < DOUBLED_WITHIN_MS;
    // A click made by a key has `detail` 0. Forms deal with a second Enter themselves.
    if (click.detail === 0) return isSoon && last.detail === 0 && !control.matches("[type=submit]");
    const isNear = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < SAME_SPOT_PIXELS;
    // Browsers count a mouse's clicks themselves, but not always taps.
    return isNear && (click.detail > 1 || (isTouch && isSoon));
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    const control = /** @type {Element} */ (click.target).closest("button, a, summary");
    if (!click.isTrusted || !control) return;
    if (isDoubled(click, control)) {
      click.preventDefault();
      click.stopPropagation();
    } else last = click;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") last = null;
    else if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
      event.preventDefault();
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", () => (last = null), true);
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
}
