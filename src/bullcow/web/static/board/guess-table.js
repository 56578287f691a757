/** @import { Row } from "../game/types.js" */

import { t, tContext } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { onVocabularyChange, vocabulary } from "./vocabulary.js";

export class GuessTable {
  /** @type {Row[]} */
  clues = [];
  /** The notepad's "in" or "out", by digit. @type {Record<string, string>} */
  marks = {};
  /** @type {number[]} */
  #highlighted = [];
  actionTitle = t("Action");
  onNewRows = () => {};

  /**
   * @param {string} [name]
   * @param {string} [whenEmpty]
   * @param {(row: number) => HTMLElement} [action] makes a control for the end of each row
   */
  constructor(name = t("Guesses"), whenEmpty = "", action = undefined) {
    this.action = action;
    this.caption = h("caption", { class: "visually-hidden" }, name);
    this.head = h("thead");
    this.body = h("tbody");
    this.empty = h("p", { class: "quiet no-guesses" }, whenEmpty);
    this.table = h("table", { class: "guess-table" }, this.caption, this.head, this.body);
    this.element = h("div", {}, this.table, whenEmpty && this.empty);
    this.vocabulary = vocabulary();
    onVocabularyChange(() => this.vocabulary !== vocabulary() && this.redraw());
    this.redraw();
  }

  /**
   * @param {Row[]} clues
   * @param {boolean} [isNews] whether a single new row has just been scored, and so arrives with a motion
   */
  show(clues, isNews = false) {
    const kept = JSON.stringify(clues.slice(0, this.clues.length)) === JSON.stringify(this.clues);
    if (!kept) this.body.replaceChildren();
    const added = clues.length - this.body.rows.length;
    this.clues = clues;
    // Rows already drawn stay, so that a screen reader keeps its place.
    for (let index = this.body.rows.length; index < clues.length; index++) this.body.append(this.#row(index));
    if (isNews && added === 1) this.body.lastElementChild?.classList.add("arriving");
    if (added) this.onNewRows();
    this.table.classList.toggle("long", clues[0]?.guess.length > 6);
    this.table.classList.toggle("marks-below", clues[0]?.guess.length > 4);
    this.empty.hidden = clues.length > 0;
  }

  /** @param {Record<string, string>} marks */
  mark(marks) {
    this.marks = marks;
    for (const digit of this.body.querySelectorAll(".code span")) {
      digit.className = marks[digit.textContent ?? ""] ?? "";
    }
  }

  /** @param {number[]} rows the rows to highlight, from 1 */
  highlight(rows) {
    this.#highlighted = rows;
    this.body.classList.toggle("one-highlighted", rows.length === 1);
    for (const row of this.body.rows)
      row.classList.toggle("highlighted", rows.includes(row.sectionRowIndex + 1));
  }

  redraw() {
    this.vocabulary = vocabulary();
    const scores = this.vocabulary.columns.map(({ title }) =>
      h("th", { scope: "col", class: "score" }, title),
    );
    const action =
      this.action && h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, this.actionTitle));
    setChildren(
      this.head,
      h(
        "tr",
        {},
        h("th", { scope: "col" }, "#"),
        h("th", { scope: "col" }, tContext("table column", "Guess")),
        scores,
        action,
      ),
    );
    this.body.replaceChildren();
    this.show(this.clues);
    this.highlight(this.#highlighted);
  }

  /** @param {number} index */
  #row(index) {
    const clue = this.clues[index];
    const digits = [...clue.guess].map((digit) =>
      h("span", { class: this.marks[digit], "data-digit": digit }, digit),
    );
    const scores = this.vocabulary.columns.map(({ mark, of }) => {
      const marks = Array.from({ length: of(clue) }, () => h("i", { class: `mark ${mark}` }));
      return h(
        "td",
        { class: of(clue) ? "score" : "score none" },
        of(clue),
        h("span", { class: "marks" }, marks),
      );
    });
    const action = this.action && h("td", { class: "action" }, this.action(index + 1));
    return h(
      "tr",
      { class: clue.bulls === clue.guess.length && "winning" },
      h("th", { scope: "row" }, index + 1),
      h("td", { class: "code" }, digits),
      scores,
      action,
    );
  }
}

/**
 * A code as a screen reader should say it: digit by digit.
 * @param {string} code
 */
export function digitByDigit(code) {
  return [...code].join(" ");
}
