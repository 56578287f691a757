// A row of choices for each count of a score. The choices only show what the `ScoreEntry` holds.

/** @import { Score } from "../game/types.js" */

import { onVocabularyChange, vocabulary } from "../board/vocabulary.js";
import { t } from "../text/messages.js";
import { h, newId, setChildren } from "../ui/dom.js";
import { ScoreEntry } from "./score-entry.js";

export class ScoreInput {
  /** Whether the player has entered anything since the last `reset`. */
  isEdited = false;
  /** @type {Score[]} */
  #scores = [];
  #orderIsEnough = false;
  #entry = new ScoreEntry([]);
  /** @type {HTMLInputElement[][]} */
  #radios = [];
  #isMovingFocus = false;

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.onEdit = onEdit;
    this.element = h("div", { class: "score-input" });
    this.vocabulary = vocabulary();
    onVocabularyChange(() => this.vocabulary !== vocabulary() && this.#build(this.score));
  }

  /**
   * @param {Score[]} scores the possible ones
   * @param {boolean} orderIsEnough
   * @param {Score} [chosen]
   */
  reset(scores, orderIsEnough, chosen) {
    this.#scores = scores;
    this.#orderIsEnough = orderIsEnough;
    this.isEdited = false;
    this.#build(chosen);
  }

  /** @returns {Score | undefined} nothing until every row has a choice */
  get score() {
    if (!this.#radios.every((row) => row.some((radio) => radio.checked))) return undefined;
    const [first, second] = this.#entry.texts.map(Number);
    if (this.#orderIsEnough) return this.#scores.find((score) => score.bulls === first);
    return this.vocabulary.read(first, second);
  }

  get isEmpty() {
    return !this.#entry.texts.some(Boolean);
  }

  /** @param {string} mark of a column @returns {string} its count so far, or nothing if it is not asked for */
  shownFor(mark) {
    const index = this.#columns.findIndex((column) => column.mark === mark);
    return index < 0 ? "" : this.#entry.texts[index] || "?";
  }

  /** What to tell a player who has typed a number that is not among the choices. */
  get mistypedText() {
    const { texts } = this.#entry;
    const index = texts.findIndex((text, row) => text && !this.#radios[row].some((radio) => radio.checked));
    if (index < 0) return "";
    return t("{column} cannot be {number}.", { column: this.#columns[index].title, number: texts[index] });
  }

  /** What to tell a player who has left a row without a choice. */
  get incompleteText() {
    const [first, second] = this.#columns.map(({ title }) => title);
    return second
      ? t("Choose a number for {first} and for {second}.", { first, second })
      : t("Choose a number for {column}.", { column: first });
  }

  /** The focus stays on the count that was typed, so that Tab leads to the next. @param {string} digit */
  type(digit) {
    this.#edited(this.#entry.type(digit));
  }

  /** @param {string} separator */
  typeSeparator(separator) {
    this.#entry.typeSeparator(separator);
  }

  get typed() {
    return this.#entry.typed;
  }

  clear() {
    this.#build();
  }

  erase() {
    this.#edited(this.#entry.erase());
  }

  startOver() {
    this.#entry.startOver();
  }

  focus(index = 0) {
    const row = this.#radios[index];
    this.#isMovingFocus = true;
    (row.find((radio) => radio.checked) ?? row[0]).focus({ preventScroll: true });
    this.#isMovingFocus = false;
  }

  get #columns() {
    return this.vocabulary.columns.filter(({ mark }) => !this.#orderIsEnough || mark === "bull");
  }

  /** @param {number} index */
  #edited(index) {
    this.isEdited = true;
    this.#showEntry();
    this.focus(index);
    this.onEdit();
  }

  #showEntry() {
    for (const [index, row] of this.#radios.entries()) {
      for (const radio of row) radio.checked = radio.value === this.#entry.texts[index];
    }
  }

  /** @param {Score} [chosen] */
  #build(chosen) {
    this.vocabulary = vocabulary();
    this.#entry = new ScoreEntry(this.#columns.map(({ of }) => (chosen ? String(of(chosen)) : "")));
    this.#radios = this.#columns.map(({ of }, index) => {
      const name = newId();
      const counts = [...new Set(this.#scores.map(of))].sort((a, b) => a - b);
      return counts.map((value) => {
        const onclick = (/** @type {MouseEvent} */ click) => {
          // The first half of a double click may have pressed a button, and brought this choice to its place.
          if (click.detail > 1) return click.preventDefault();
          this.#entry.choose(index, String(value));
          this.#edited(index);
        };
        return h("input", { type: "radio", name, value, onclick });
      });
    });
    const rows = this.#columns.map(({ title, mark }, index) => {
      const choices = this.#radios[index].map((radio) => h("label", {}, radio, h("span", {}, radio.value)));
      // Focus that returns from another window has no related target, and must not move the entry.
      const onfocusin = (/** @type {FocusEvent} */ { relatedTarget }) =>
        relatedTarget && !this.#isMovingFocus && this.#entry.moveTo(index, this.#columns[0].title);
      const legend = h("legend", {}, h("i", { class: `mark ${mark}` }), " ", title);
      return h("fieldset", { onfocusin }, legend, h("div", { class: "choices" }, choices));
    });
    setChildren(this.element, rows);
    this.#showEntry();
  }
}
