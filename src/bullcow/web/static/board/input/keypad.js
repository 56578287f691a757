// The keys under a board. They show the player's notes, and while `isNoting` they make them.

/** @import { Notes } from "./notes.js" */

import { t } from "../../text/messages.js";
import { h, setChildren } from "../../ui/dom.js";
import { digitLabel } from "./notes.js";

const MAX_KEYS_IN_A_ROW = 5;

export class Keypad {
  element = h("div", { class: "keypad", role: "group", "aria-label": t("Keypad"), "data-repeats": true });
  /** @type {(digit: string) => void} */
  onNote = () => {};
  #isNoting = false;
  /** @type {Notes["digits"]} */
  #marks = {};
  /** @type {HTMLButtonElement[]} */
  #keys = [];

  /**
   * @param {(digit: string) => void} type is given nothing to erase
   * @param {HTMLButtonElement} send
   */
  constructor(type, send) {
    this.type = type;
    this.others = [h("button", { class: "erase", "aria-label": t("Erase"), onclick: () => type("") }), send];
    // Tapping a key must not take the focus, and with it the caret, from the field.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {string} alphabet */
  reset(alphabet) {
    const digits = [..."1234567890"].filter((digit) => alphabet.includes(digit));
    const press = (/** @type {string} */ digit) => (this.#isNoting ? this.onNote(digit) : this.type(digit));
    this.#keys = digits.map((digit) =>
      h("button", { "data-digit": digit, onclick: () => press(digit) }, digit),
    );
    const rows = Math.ceil(digits.length / MAX_KEYS_IN_A_ROW);
    this.element.classList.toggle("one-row", rows === 1);
    this.element.style.setProperty("--columns", `${Math.ceil(digits.length / rows)}`);
    setChildren(this.element, this.#keys, this.others);
    this.#draw();
  }

  get isNoting() {
    return this.#isNoting;
  }

  set isNoting(isOn) {
    this.#isNoting = isOn;
    this.#draw();
  }

  /** @param {Notes["digits"]} marks */
  mark(marks) {
    this.#marks = marks;
    this.#draw();
  }

  #draw() {
    this.element.classList.toggle("noting", this.#isNoting);
    for (const key of this.#keys) {
      const digit = `${key.textContent}`;
      key.className = this.#marks[digit] ?? "";
      key.setAttribute("aria-label", this.#isNoting ? digitLabel(digit, this.#marks[digit]) : digit);
    }
  }
}
