// One board of a paper game, as a table that can be typed in. It always ends in an empty row.

/** @import { PaperBoard } from "../game/types.js" */

import { vocabulary } from "../board/vocabulary.js";
import { t, tContext } from "../text/messages.js";
import { h, inlineField, setChildren } from "../ui/dom.js";

/**
 * What the fields hold, which may be unfinished. A row is its guess and its two counts.
 * @typedef {{ player: string | null, rows: string[][], secret: string }} Draft
 */

/** @param {string} value @param {Record<string, string>} attributes */
const numberField = (value, attributes) =>
  h("input", { inputmode: "numeric", autocomplete: "off", enterkeyhint: "next", value, ...attributes });

export class BoardTable {
  #body = h("tbody");
  #vocabulary = vocabulary();

  /**
   * @param {Draft} draft
   * @param {() => number} chosenLength 0 if none is
   */
  constructor({ player, rows, secret }, chosenLength) {
    this.player = player;
    this.chosenLength = chosenLength;
    this.head = h("tr");
    this.secret = numberField(secret, { maxlength: "10", enterkeyhint: "go" });
    const caption = player ? t("The guesses of {name}", { name: player }) : t("Guesses");
    this.element = h(
      "div",
      { class: "board-table" },
      h(
        "table",
        { oninput: (event) => this.#onInput(event), onkeydown: (event) => this.#onKey(event) },
        h("caption", { class: "visually-hidden" }, caption),
        h("thead", {}, this.head),
        this.#body,
      ),
      inlineField(t("The secret, if known"), this.secret),
    );
    this.#draw(rows);
  }

  /** @returns {Draft} */
  get draft() {
    const rows = [...this.#body.rows].map((row) => fieldsIn(row).map((field) => field.value.trim()));
    while (rows.length && !rows[rows.length - 1].some(Boolean)) rows.pop();
    return { player: this.player, rows, secret: this.secret.value.trim() };
  }

  /** Whether some row has Order above Digits, which no count of cows can say. */
  get needsDigitsAndOrder() {
    return this.draft.rows.some(([, first, second]) => this.#scoreOf(first, second).cows < 0);
  }

  /**
   * Empty rows are left out. An unfinished one takes the focus, and is refused.
   * @returns {PaperBoard}
   */
  read() {
    const { player, rows, secret } = this.draft;
    for (const [index, row] of rows.entries()) {
      const column = row.findIndex((text, place) => !(place ? /^\d\d?$/.test(text) : text));
      if (column < 0 || !row.some(Boolean)) continue;
      fieldsIn(this.#body.rows[index])[column].focus();
      throw new Error(
        t("Row {row} needs a number under “{column}”.", { row: index + 1, column: this.#titles[column] }),
      );
    }
    const filled = rows.filter((row) => row.some(Boolean));
    const clues = filled.map(([guess, first, second]) => ({ guess, ...this.#scoreOf(first, second) }));
    return { player, clues, secret: secret || null };
  }

  /** Rewrite the counts in the vocabulary that the player has just chosen. */
  reword() {
    if (this.#vocabulary === vocabulary()) return;
    const rows = this.draft.rows.map(([guess, first, second]) => {
      const counts = vocabulary().columns.map(({ of }) => of(this.#scoreOf(first, second)));
      return [guess, ...counts.map((count) => (Number.isNaN(count) ? "" : String(count)))];
    });
    const marked = [...this.#body.querySelectorAll("tr")].filter((row) => row.matches(".highlighted"));
    const numbers = marked.map((row) => row.sectionRowIndex + 1);
    this.#vocabulary = vocabulary();
    this.#draw(rows);
    this.highlight(numbers);
  }

  /** @param {number[]} numbers of the rows, from 1 */
  highlight(numbers) {
    const wanted = new Set(numbers);
    for (const [index, row] of [...this.#body.rows].entries()) {
      row.classList.toggle("highlighted", wanted.has(index + 1));
    }
  }

  focus() {
    fieldsIn(this.#body.rows[this.#body.rows.length - 1])[0].focus();
  }

  get #titles() {
    return [tContext("table column", "Guess"), ...this.#vocabulary.columns.map(({ title }) => title)];
  }

  /** @param {string} first @param {string} second */
  #scoreOf(first, second) {
    return this.#vocabulary.read(Number.parseInt(first, 10), Number.parseInt(second, 10));
  }

  /** @param {string[][]} rows */
  #draw(rows) {
    const marks = [null, null, ...this.#vocabulary.columns.map(({ mark }) => mark)];
    const heading = (/** @type {string} */ title, /** @type {number} */ index) =>
      h("th", { scope: "col" }, marks[index] && [h("i", { class: `mark ${marks[index]}` }), " "], title);
    setChildren(this.head, ["#", ...this.#titles].map(heading));
    setChildren(
      this.#body,
      [...rows, ["", "", ""]].map((row, index) => this.#row(row, index + 1)),
    );
  }

  /** @param {string[]} texts @param {number} number */
  #row(texts, number) {
    const cells = this.#titles.map((column, index) => {
      const label = t("{column}, row {row}", { column, row: number });
      return h("td", {}, numberField(texts[index], { "aria-label": label, maxlength: index ? "2" : "10" }));
    });
    return h("tr", {}, h("th", { scope: "row" }, number), cells);
  }

  /** A full field passes the focus on, since a phone's keypad has no Tab. @param {InputEvent} event */
  #onInput(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const { rows } = this.#body;
    const row = /** @type {HTMLTableRowElement} */ (field.closest("tr"));
    if (!row.nextSibling) this.#body.append(this.#row(["", "", ""], rows.length + 1));
    const firstGuess = fieldsIn(rows[0])[0];
    const length = this.chosenLength() || (field === firstGuess ? 0 : firstGuess.value.length);
    const mayBeTen = length === 10 && field.value === "1";
    const isFull = field === fieldsIn(row)[0] ? field.value.length === length : field.value && !mayBeTen;
    // The focus moves only into an empty field, so that a correction does not overwrite its neighbour.
    if (isFull && event.data && !this.#beside(field, 1).value) this.#beside(field, 1).focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (event.key === "Enter" && field.value) {
      event.preventDefault();
      this.#beside(field, 1).focus();
      this.#beside(field, 1).select();
    } else if (event.key === "Backspace" && !field.value) this.#beside(field, -1).focus();
  }

  /** @param {HTMLInputElement} field @param {number} step */
  #beside(field, step) {
    const fields = fieldsIn(this.#body);
    return fields[fields.indexOf(field) + step] ?? field;
  }
}

/** @param {Element} element */
function fieldsIn(element) {
  return [...element.querySelectorAll("input")];
}
