// The panel that asks for a score. While it is shown, it takes all typing on the page.

/** @import { Rules, Score } from "../game/types.js" */
/** @import { Position } from "./position.js" */

import { vocabulary, vocabularyName } from "../board/vocabulary.js";
import * as coachClient from "../game/clients/coach.js";
import { rich, t, tContext, tPlural } from "../text/messages.js";
import { isBusy, oneAtATime } from "../ui/busy.js";
import { h, inlineField, setChildren } from "../ui/dom.js";
import { clearError, errorLine, showError } from "../ui/errors.js";
import { digitOf, isTaken, onStrayKey } from "../ui/typing.js";
import { duringVisit } from "../visit.js";
import { ScoreInput } from "./score-input.js";
import { slipLine } from "./verdict.js";

const SEPARATOR = /[\s,./:;-]/;
const REMEMBERED_TEXTS = 20;

export class ScoreForm {
  #question = h("h2");
  #remarks = h("div", { class: "remarks" });
  #problem = errorLine();
  /** What is said about the score stands under the rows, so that the choices do not move. */
  messages = h("div", { class: "messages" }, this.#remarks, this.#problem);
  /** The guess to score, drawn as the next row of the table. */
  nextRow = h("tfoot");
  /** @type {{ turn: number, guess: string } | null} */
  #asked = null;
  #remaining = h("span", { class: "quiet" });
  #button = h("button", { type: "submit", class: "primary" });
  /** This field replaces the choices when a letter is typed, as in 1A2B. The game reads its text. */
  #text = h("input", {
    type: "text",
    maxlength: 100,
    size: 12,
    autocomplete: "off",
    oninput: () => this.#onTextEdited(),
  });
  #textField = inlineField(t("Typed score"), this.#text);
  /** The latest texts that were read, whose labels settle what a lone B means. @type {string[]} */
  #earlierTexts = [];
  /** @type {Rules | undefined} */
  #rules;
  #input = new ScoreInput(() => {
    this.#closeText();
    this.#drawNextRow();
    if (this.#input.mistypedText) showError(this.#problem, this.#input.mistypedText);
    else clearError();
  });

  /**
   * @param {(score: Score) => Promise<void>} send throws to refuse
   * @param {() => void} cancel
   */
  constructor(send, cancel) {
    this.send = send;
    this.cancel = h("button", { onclick: cancel }, t("Cancel"));
    this.element = h(
      "form",
      {
        class: "score-form",
        onsubmit: (event) => this.#submit(event),
        onkeydown: (event) => event.key === "Enter" && event.target.matches("input") && this.#onEnter(event),
      },
      this.#question,
      this.#textField,
      this.#input.element,
      h("div", { class: "buttons" }, this.#remaining, this.cancel, this.#button),
    );
    this.run = oneAtATime(this.element, this.#problem);
    onStrayKey((event) => this.#onKey(event));
    addEventListener("keydown", (event) => this.#onCharacter(event), duringVisit());
  }

  /**
   * Forget what was entered.
   * @param {Position} position
   * @param {number} row the one being changed, or 0
   */
  reset({ game, answer }, row) {
    this.#rules = game.rules;
    this.#closeText();
    this.#input.reset(answer.scores, answer.order_is_enough, game.clues[row - 1]);
  }

  /**
   * @param {Position} position
   * @param {number} row the one being changed, or 0
   */
  show(position, row) {
    const { guess, cannot_win: cannotWin, remaining, slips = [] } = position.answer.standing;
    this.#asked = guess && !row ? { turn: position.game.clues.length + 1, guess } : null;
    this.#drawNextRow();
    setChildren(this.#question, questionText(position, row));
    const shown = slips.filter((slip) => !row || slip.row === row);
    setChildren(
      this.#remarks,
      !row && cannotWin && h("p", {}, cannotWin),
      shown.map((slip) => slipLine(slip, position.game)),
    );
    this.cancel.hidden = !row;
    this.#button.textContent = row ? t("Change score") : tContext("button", "Score");
    this.#remaining.textContent = row
      ? ""
      : tPlural("{count} number still fits", "{count} numbers still fit", remaining);
  }

  /** @param {boolean} isShown */
  set isShown(isShown) {
    this.element.hidden = this.messages.hidden = this.nextRow.hidden = !isShown;
  }

  focus() {
    this.#input.focus();
  }

  #drawNextRow() {
    if (!this.#asked) return setChildren(this.nextRow);
    const { turn, guess } = this.#asked;
    const digits = [...guess].map((digit) => h("span", { "data-digit": digit }, digit));
    const counts = vocabulary().columns.map(({ mark }) =>
      h("td", { class: "score" }, this.#input.shownFor(mark)),
    );
    const cells = [h("th", { scope: "row" }, turn), h("td", { class: "code" }, digits), ...counts, h("td")];
    setChildren(this.nextRow, h("tr", {}, cells));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.element.hidden || event.key === "Tab") return;
    if (event.key === "Enter") return this.#onEnter(event);
    if (this.#text.value) return this.#text.focus();
    event.preventDefault();
    // These keys would score a guess that the player has not seen yet.
    if (isBusy(this.element)) return;
    const digit = digitOf(event);
    if (digit) this.#input.type(digit);
    else this.#input.erase();
  }

  /**
   * A character that is not a digit either separates two counts or begins a label.
   * @param {KeyboardEvent} event
   */
  #onCharacter(event) {
    const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const target = /** @type {Element} */ (event.target);
    if (key?.length !== 1 || ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (this.element.hidden || isTaken(target) || isBusy(this.element)) return;
    const { typed } = this.#input;
    // Anywhere but within a score, a space presses whatever has the focus.
    if (key === " " && !(typed && this.#input.element.contains(target))) return;
    if (this.#text.value) return this.#text.focus();
    event.preventDefault();
    if (typed && SEPARATOR.test(key)) return this.#input.typeSeparator(key);
    this.#input.clear();
    this.#drawNextRow();
    this.#text.value = typed + key;
    this.#textField.hidden = false;
    this.#text.focus();
    this.#onTextEdited();
  }

  #onTextEdited() {
    clearError();
    if (this.#text.value) return;
    this.#closeText();
    this.#input.focus();
  }

  #closeText() {
    this.#text.value = "";
    this.#textField.hidden = true;
  }

  async #readText() {
    const [text, rules] = [this.#text.value, /** @type {Rules} */ (this.#rules)];
    // After a refusal, the next key starts a new score.
    this.#text.select();
    const score = await coachClient.readScore({
      text,
      rules,
      vocabulary: vocabularyName(),
      earlier: this.#earlierTexts,
    });
    this.#earlierTexts = [...this.#earlierTexts, text].slice(-REMEMBERED_TEXTS);
    return score;
  }

  /**
   * With nothing entered, Enter is usually the second half of a doubled press.
   * @param {KeyboardEvent} event
   */
  #onEnter(event) {
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (this.#text.value || (this.#input.isEdited && !this.#input.isEmpty)) this.#submit(event);
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    this.run(async () => {
      if (this.#text.value) return this.send(await this.#readText());
      const { score, mistypedText, incompleteText } = this.#input;
      this.#input.startOver();
      if (!score) throw new Error(mistypedText || incompleteText);
      await this.send(score);
    });
  }
}

/**
 * @param {Position} position
 * @param {number} row the one being changed, or 0
 */
function questionText({ game, ownGuess, answer: { standing } }, row) {
  const guess = h("span", { class: "code" }, row ? game.clues[row - 1].guess : standing.guess);
  if (row) return rich("Row {row} was {guess}", { row, guess });
  if (ownGuess) return rich("Your guess is {guess}", { guess });
  return standing.remaining === 1
    ? rich("It must be {guess}", { guess })
    : rich("My guess is {guess}", { guess });
}
