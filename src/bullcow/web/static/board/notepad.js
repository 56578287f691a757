// The margin of the score sheet: digits marked in or out, and a grid of digits by position to cross out.

/** @import { RuleSet } from "../game/types.js" */

import { onStorageChange, readStored, writeStored } from "../storage.js";
import { h, newId, setChildren } from "../ui/dom.js";

/**
 * @typedef {object} Notes
 * @property {Record<string, string>} digits "in" or "out", by digit
 * @property {string[]} crossed cells, as "position:digit"
 */

export const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Notepad {
  #key = "";
  #alphabet = "";
  /** Row 0 is the digits; row n is position n. @type {HTMLButtonElement[][]} */
  #buttons = [];

  /** @param {(notes: Notes) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    const id = newId();
    this.table = h("table", { "aria-labelledby": id });
    this.element = h(
      "section",
      { class: "notepad" },
      h("h2", { id }, "Notepad"),
      this.table,
      h(
        "p",
        { class: "quiet" },
        "Press a digit to mark it in, again for out. Press a cell to cross it out. ",
        h("button", { class: "link", onclick: () => this.#save(null) }, "Clear notes"),
      ),
    );
    onStorageChange(() => this.#key && this.#draw());
  }

  /** @returns {Notes} */
  get notes() {
    return readStored(this.#key) ?? { digits: {}, crossed: [] };
  }

  /**
   * @param {RuleSet} rules
   * @param {string} key names the board that the notes belong to
   */
  reset(rules, key) {
    this.#key = `notes:${key}`;
    this.#alphabet = rules.alphabet;
    this.#buttons = Array.from({ length: rules.digits + 1 }, (_, row) =>
      [...rules.alphabet].map((_, column) => this.#button(row, column)),
    );
    this.#buttons[0][0].tabIndex = 0;
    const [digits, ...positions] = this.#buttons;
    const heads = digits.map((button) => h("th", { scope: "col" }, button));
    const rows = positions.map((buttons, index) => {
      const cells = buttons.map((button) => h("td", {}, button));
      return h("tr", {}, h("th", { scope: "row" }, ORDINALS[index]), cells);
    });
    setChildren(this.table, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, rows));
    this.#draw();
  }

  /**
   * The grid is one stop for Tab; the arrow keys move inside it.
   * @param {number} row
   * @param {number} column
   */
  #button(row, column) {
    const digit = this.#alphabet[column];
    const button = h("button", { tabindex: "-1", onclick: () => this.#press(row, digit) }, digit);
    button.addEventListener("focus", () => {
      for (const other of this.#buttons.flat()) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#buttons[row + step[0]]?.[column + step[1]]?.focus();
    });
    return button;
  }

  /**
   * @param {number} position 0 for the digit as a whole
   * @param {string} digit
   */
  #press(position, digit) {
    const { digits, crossed } = this.notes;
    const cell = `${position}:${digit}`;
    if (!position && digits[digit] === "out") delete digits[digit];
    else if (!position) digits[digit] = digits[digit] ? "out" : "in";
    else if (crossed.includes(cell)) crossed.splice(crossed.indexOf(cell), 1);
    else crossed.push(cell);
    this.#save({ digits, crossed });
  }

  /** @param {Notes | null} notes */
  #save(notes) {
    writeStored(this.#key, notes);
    this.#draw();
  }

  #draw() {
    const notes = this.notes;
    for (const [position, buttons] of this.#buttons.entries()) {
      for (const [column, button] of buttons.entries()) {
        const digit = this.#alphabet[column];
        const mark = notes.digits[digit];
        const crossed = notes.crossed.includes(`${position}:${digit}`);
        if (position) {
          button.className = crossed ? "out" : mark === "out" ? "struck" : "";
          button.setAttribute("aria-label", `Cross out ${digit} in position ${position}`);
          button.setAttribute("aria-pressed", String(crossed));
        } else {
          button.className = mark ?? "";
          button.setAttribute("aria-label", `Digit ${digit}: ${mark ?? "not marked"}`);
        }
      }
    }
    this.onChange(notes);
  }
}
