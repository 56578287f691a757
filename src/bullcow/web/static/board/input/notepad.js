// The notepad: digits marked in or out, and a grid of digits by position to cross out.

/** @import { Notes } from "./notes.js" */
/** @import { RuleSet } from "../../game/settings.js" */

import { onStorageChange, readStored, writeStored } from "../../storage.js";
import { t, tContext } from "../../text/messages.js";
import { h, newId, setChildren } from "../../ui/dom.js";
import { digitLabel, merged, withCellToggled, withNextMark } from "./notes.js";

export const POSITION_NAMES = [
  tContext("position", "1st"),
  tContext("position", "2nd"),
  tContext("position", "3rd"),
  tContext("position", "4th"),
  tContext("position", "5th"),
  tContext("position", "6th"),
  tContext("position", "7th"),
  tContext("position", "8th"),
  tContext("position", "9th"),
  tContext("position", "10th"),
];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Notepad {
  /** @type {`notes:${string}`} */
  #key = "notes:";
  /** @type {Pick<RuleSet, "alphabet" | "digits">} */
  rules = { alphabet: "", digits: 0 };
  /** Row 0 is the digits; row n is position n. @type {HTMLButtonElement[][]} */
  #buttons = [];
  /** What "Clear notes" took away, until it is brought back. @type {Notes | null} */
  #cleared = null;

  /** @param {(notes: Notes) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    const id = newId();
    this.table = h("table", { "aria-labelledby": id });
    this.clear = h("button", { class: "link", onclick: () => this.#clear() }, t("Clear notes"));
    this.undo = h("button", { class: "link", onclick: () => this.#undo() }, t("Undo clearing"));
    this.element = h(
      "section",
      { class: "notepad" },
      h("h2", { id }, t("Notepad")),
      this.table,
      h(
        "p",
        { class: "quiet" },
        t("Press a digit to mark it in, again for out. Press a cell to cross it out."),
      ),
      h("div", { class: "buttons links quiet" }, this.clear, this.undo),
    );
    onStorageChange(() => this.#buttons.length > 0 && this.#draw());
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
    this.rules = rules;
    this.#cleared = null;
    this.#buttons = Array.from({ length: rules.digits + 1 }, (_, row) =>
      [...rules.alphabet].map((_, column) => this.#button(row, column)),
    );
    this.#buttons[0][0].tabIndex = 0;
    const [digits, ...positions] = this.#buttons;
    const heads = digits.map((button) => h("th", { scope: "col" }, button));
    const rows = positions.map((buttons, index) => {
      const cells = buttons.map((button) => h("td", {}, button));
      return h("tr", {}, h("th", { scope: "row" }, POSITION_NAMES[index]), cells);
    });
    setChildren(
      this.table,
      h("thead", { "data-repeats": true }, h("tr", {}, h("td"), heads)),
      h("tbody", {}, rows),
    );
    this.#draw();
  }

  /** @param {string} key the board's new name. Notes that it has already are kept */
  moveTo(key) {
    const notes = readStored(this.#key);
    writeStored(this.#key, null);
    this.#key = `notes:${key}`;
    this.save(notes ? merged(this.notes, notes) : readStored(this.#key));
  }

  /**
   * The grid is one stop for Tab; the arrow keys move inside it.
   * @param {number} row
   * @param {number} column
   */
  #button(row, column) {
    const digit = this.rules.alphabet[column];
    const button = h("button", { tabindex: "-1", onclick: () => this.press(row, digit) }, digit);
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
  press(position, digit) {
    this.save(position ? withCellToggled(this.notes, position, digit) : withNextMark(this.notes, digit));
  }

  #clear() {
    const { digits, crossed } = this.notes;
    if (!crossed.length && !Object.keys(digits).length) return;
    this.#cleared = this.notes;
    this.save(null);
  }

  #undo() {
    const notes = this.#cleared && merged(this.#cleared, this.notes);
    this.#cleared = null;
    this.save(notes);
    this.clear.focus();
  }

  /** @param {Notes | null} notes */
  save(notes) {
    writeStored(this.#key, notes);
    this.#draw();
  }

  #draw() {
    const notes = this.notes;
    this.undo.hidden = !this.#cleared;
    for (const [position, buttons] of this.#buttons.entries()) {
      for (const [column, button] of buttons.entries()) {
        const digit = this.rules.alphabet[column];
        const mark = notes.digits[digit];
        const crossed = notes.crossed.includes(`${position}:${digit}`);
        if (position) {
          button.className = crossed ? "out" : mark === "out" ? "digit-out" : "";
          button.setAttribute(
            "aria-label",
            t("Cross out {digit} in position {position}", { digit, position }),
          );
          button.setAttribute("aria-pressed", String(crossed));
        } else {
          button.className = mark ?? "";
          button.setAttribute("aria-label", digitLabel(digit, mark));
        }
      }
    }
    this.onChange(notes);
  }
}
