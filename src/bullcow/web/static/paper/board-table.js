// One board of a paper game, as a table that can be typed in. It always ends in an empty row.

/** @import { PaperBoard } from "../game/types.js" */
/** @import { OnAnswer, Question } from "./questions.js" */

import { vocabulary } from "../board/vocabulary.js";
import { t, tContext } from "../text/messages.js";
import { h, inlineField, setChildren } from "../ui/dom.js";
import { hasRow, questionElement } from "./questions.js";

const USUAL_LENGTH = 4;

/**
 * What the fields hold, which may be unfinished. A row is its guess and its two counts. The row of a
 * gap is kept in its question.
 * @typedef {{ player: string | null, rows: string[][], secret: string, questions?: Question[] }} Draft
 */

/** @param {string} value @param {Record<string, string>} attributes */
const numberField = (value, attributes) =>
  h("input", { inputmode: "numeric", autocomplete: "off", enterkeyhint: "next", value, ...attributes });

export class BoardTable {
  #body = h("tbody");
  #vocabulary = vocabulary();
  /** @type {Question[]} */
  #questions = [];

  /**
   * @param {Draft} draft
   * @param {() => number} chosenLength 0 if none is
   * @param {OnAnswer} onAnswer
   */
  constructor({ player, rows, secret, questions = [] }, chosenLength, onAnswer) {
    this.onAnswer = onAnswer;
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
    this.#draw(rows, questions);
  }

  /** @returns {Draft} */
  get draft() {
    const rows = this.#rows.filter((row) => !row.dataset.gap).map(textsIn);
    while (rows.length && !rows[rows.length - 1].some(Boolean)) rows.pop();
    const questions = this.#questions.map((question) => {
      const row = this.#body.querySelector(`[data-gap="${question.line}"]`);
      return row ? { ...question, entry: textsIn(row) } : question;
    });
    const secret = this.secret.value.trim();
    return { player: this.player, rows, secret, ...(questions.length ? { questions } : {}) };
  }

  /** The number of the last row that holds anything. */
  get length() {
    return this.#rows.map((row) => textsIn(row).some(Boolean)).lastIndexOf(true) + 1;
  }

  /** Whether some row has Order above Digits, which no count of cows can say. */
  get needsDigitsAndOrder() {
    return this.#rows.map(textsIn).some(([, first, second]) => this.#scoreOf(first, second).cows < 0);
  }

  /**
   * Empty rows are left out. An unfinished one takes the focus, and is refused.
   * @returns {PaperBoard}
   */
  read() {
    const rows = this.#rows.map(textsIn);
    for (const [index, row] of rows.entries()) {
      const column = row.findIndex((text, place) => !(place ? /^\d\d?$/.test(text) : text));
      if (column < 0 || !row.some(Boolean)) continue;
      fieldsIn(this.#rows[index])[column].focus();
      throw new Error(
        t("Row {row} needs a number under “{column}”.", { row: index + 1, column: this.#titles[column] }),
      );
    }
    const filled = rows.filter((row) => row.some(Boolean));
    const clues = filled.map(([guess, first, second]) => ({ guess, ...this.#scoreOf(first, second) }));
    return { player: this.player, clues, secret: this.draft.secret || null };
  }

  /** Rewrite the counts in the vocabulary that the player has just chosen. */
  reword() {
    if (this.#vocabulary === vocabulary()) return;
    const reworded = (/** @type {string[]} */ [guess, first, second]) =>
      rowTexts(guess, this.#scoreOf(first, second));
    const draft = this.draft;
    const rows = draft.rows.map(reworded);
    const questions = draft.questions?.map((each) => ({
      ...each,
      entry: each.entry && reworded(each.entry),
    }));
    this.#vocabulary = vocabulary();
    this.#draw(rows, questions ?? []);
  }

  /** @param {number[]} numbers of the rows, from 1 */
  highlight(numbers) {
    const wanted = new Set(numbers);
    for (const [index, row] of this.#rows.entries())
      row.classList.toggle("highlighted", wanted.has(index + 1));
  }

  focus() {
    fieldsIn(this.#rows[this.#rows.length - 1])[0].focus();
  }

  /** The rows that have fields. */
  get #rows() {
    return [...this.#body.rows].filter((row) => row.cells.length > 1);
  }

  get #titles() {
    return [tContext("table column", "Guess"), ...this.#vocabulary.columns.map(({ title }) => title)];
  }

  /** @param {string} first @param {string} second */
  #scoreOf(first, second) {
    return this.#vocabulary.read(Number.parseInt(first, 10), Number.parseInt(second, 10));
  }

  /** @param {string[][]} rows @param {Question[]} questions */
  #draw(rows, questions) {
    const marks = [null, null, ...this.#vocabulary.columns.map(({ mark }) => mark)];
    const heading = (/** @type {string} */ title, /** @type {number} */ index) =>
      h("th", { scope: "col" }, marks[index] && [h("i", { class: `mark ${marks[index]}` }), " "], title);
    setChildren(this.head, ["#", ...this.#titles].map(heading));
    this.#questions = questions;
    let count = 0;
    const asked = (/** @type {Question} */ question) => {
      const note = h(
        "tr",
        { class: "asked" },
        h("td", { colspan: 4 }, questionElement(question, this.onAnswer)),
      );
      if (!hasRow(question)) return [note];
      const row = this.#row(question.entry ?? [], ++count);
      row.dataset.gap = String(question.line);
      return [note, row];
    };
    const drawn = [...rows, ["", "", ""]].flatMap((row, index) => [
      ...questions.filter(({ after }) => Math.min(after, rows.length) === index).flatMap(asked),
      this.#row(row, ++count),
    ]);
    setChildren(this.#body, drawn);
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
    const rows = this.#rows;
    const row = /** @type {HTMLTableRowElement} */ (field.closest("tr"));
    if (!row.nextSibling) this.#body.append(this.#row(["", "", ""], rows.length + 1));
    const gap = this.#questions.find(({ line }) => String(line) === row.dataset.gap);
    if (gap) {
      gap.isTypedIn = true;
      row.previousElementSibling
        ?.querySelector("div")
        ?.classList.toggle("answered", textsIn(row).every(Boolean));
    }
    const otherGuess = rows.map((each) => fieldsIn(each)[0]).find((each) => each !== field && each.value);
    const length = this.chosenLength() || otherGuess?.value.length || USUAL_LENGTH;
    const mayBeTen = length === 10 && field.value === "1";
    const isFull = field === fieldsIn(row)[0] ? field.value.length === length : field.value && !mayBeTen;
    // The focus moves only into an empty field, so that a correction does not overwrite its neighbour.
    if (isFull && event.data && !this.#beside(field, 1).value) this.#beside(field, 1).focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!field.matches("input")) return;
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

/**
 * What a row's fields hold, in the current vocabulary.
 * @param {string} guess
 * @param {{ bulls: number, cows: number } | null} score
 */
export function rowTexts(guess, score) {
  const counts = vocabulary().columns.map(({ of }) => (score ? of(score) : Number.NaN));
  return [guess, ...counts.map((count) => (Number.isNaN(count) ? "" : String(count)))];
}

/** @param {Element} row */
function textsIn(row) {
  return fieldsIn(row).map((field) => field.value.trim());
}

/** @param {Element} element */
function fieldsIn(element) {
  return [...element.querySelectorAll("input")];
}
