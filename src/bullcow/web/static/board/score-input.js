// Giving a score: a row of choices for each of its numbers, by touch, arrows or digit keys.

/** @import { Score } from "../game/types.js" */

import { t } from "../text/messages.js";
import { h, newId, setChildren } from "../ui/dom.js";
import { onVocabularyChange, vocabulary } from "./vocabulary.js";

export class ScoreInput {
  /** @type {Score[]} */
  #scores = [];
  #orderIsEnough = false;
  /** The digit typed last, while the next may make it a number of two digits. */
  #typed = "";

  constructor() {
    this.element = h("div", { class: "score-input", onkeydown: (event) => this.#onKey(event) });
    this.vocabulary = vocabulary();
    onVocabularyChange(() => this.vocabulary !== vocabulary() && this.#draw(this.score));
  }

  /**
   * @param {Score[]} scores the possible ones
   * @param {boolean} orderIsEnough
   * @param {Score} [chosen]
   */
  reset(scores, orderIsEnough, chosen) {
    this.#scores = scores;
    this.#orderIsEnough = orderIsEnough;
    this.#draw(chosen);
  }

  /** @returns {Score | undefined} nothing until every row has a choice */
  get score() {
    const counts = [...this.element.querySelectorAll("input")]
      .filter((input) => input.checked)
      .map((input) => Number(input.value));
    if (this.#orderIsEnough) return this.#scores.find((score) => score.bulls === counts[0]);
    return counts.length === 2 ? this.vocabulary.read(counts[0], counts[1]) : undefined;
  }

  /** What to tell a player who has left a row without a choice. */
  get incompleteText() {
    const [first, second] = this.#columns.map(({ title }) => title);
    return second
      ? t("Choose a number for {first} and for {second}.", { first, second })
      : t("Choose a number for {column}.", { column: first });
  }

  /** @param {Element | null} [row] */
  focus(row = this.element.firstElementChild) {
    const inputs = [...(row?.querySelectorAll("input") ?? [])];
    (inputs.find((input) => input.checked) ?? inputs[0])?.focus({ preventScroll: true });
  }

  get #columns() {
    return this.vocabulary.columns.filter(({ mark }) => !this.#orderIsEnough || mark === "bull");
  }

  /** @param {Score} [chosen] */
  #draw(chosen) {
    this.vocabulary = vocabulary();
    this.#typed = "";
    const rows = this.#columns.map(({ title, mark, of }) => {
      const name = newId();
      const counts = [...new Set(this.#scores.map(of))].sort((a, b) => a - b);
      const choices = counts.map((value) => {
        const checked = chosen && of(chosen) === value;
        return h("label", {}, h("input", { type: "radio", name, value, checked }), value);
      });
      const legend = h("legend", {}, h("i", { class: `mark ${mark}` }), " ", title);
      return h("fieldset", {}, legend, h("div", { class: "choices" }, choices));
    });
    setChildren(this.element, rows);
  }

  /** @param {KeyboardEvent & { target: HTMLElement }} event */
  #onKey(event) {
    // The key's position counts too, so that layouts with shifted digits need no Shift.
    const digit = /^\d$/.test(event.key) ? event.key : /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const row = event.target.closest("fieldset");
    if (!digit || !row || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const inputs = [...row.querySelectorAll("input")];
    const find = (/** @type {string} */ value) => inputs.find((input) => input.value === value);
    const choice = find(this.#typed + digit) ?? find(digit);
    this.#typed = digit;
    if (choice) {
      choice.checked = true;
      this.focus(row.nextElementSibling ?? this.element.firstElementChild);
    } else {
      // An earlier choice left standing would be sent in place of what was typed.
      for (const input of inputs) input.checked = false;
    }
  }
}
