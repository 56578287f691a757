// One puzzle being solved: its clues, the answers tried, and how it ended.

/** @import { BrokenRow, CheckedAnswer, Line, PuzzleView, WorkedPuzzle } from "../game/types.js" */

/**
 * @typedef {object} Progress
 * @property {string[]} answers the wrong ones, oldest first
 * @property {{ number: string, solved: boolean } | null} [ending] not solved, if the solution was asked for first
 */

/**
 * How a puzzle's answers are checked and kept.
 * @typedef {object} Work
 * @property {string} key names its notes in this browser's storage
 * @property {() => Progress} progress
 * @property {(text: string) => Promise<CheckedAnswer>} answer
 * @property {import("./hints.js").AskForHint} hint null if the player thought better of it
 * @property {() => Promise<WorkedPuzzle | null>} solution null if the player thought better of it
 */

import { GuessTable } from "../board/guess-table.js";
import { GuessEntry } from "../board/input/guess-entry.js";
import { keepInView } from "../board/rows-in-view.js";
import { Screen } from "../board/screen.js";
import { onVocabularyChange, vocabulary } from "../board/vocabulary.js";
import { stepList } from "../coach/argument.js";
import { pointAt } from "../coach/pointing.js";
import { ruleSet } from "../game/settings.js";
import { rich, t, tContext } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { PuzzleHints } from "./hints.js";

export class PuzzleBoard {
  /** @type {Work | undefined} */
  #work;
  /** The last wrong answer. @type {{ number: string, broken: BrokenRow } | null} */
  #miss = null;
  #table = new GuessTable(t("Clues"));
  #entry = new GuessEntry((text) => this.#answer(text), {
    label: t("Your answer"),
    button: tContext("button", "Answer"),
  });
  #missLine = h("p", { class: "miss", role: "status" });
  #argument = h("div", { tabindex: "-1" });
  /** A long solution scrolls here, so the keyboard must be able to reach it. */
  #ending = h("div", { class: "ending", tabindex: "0" });
  screen = new Screen(this.#table, this.#entry);

  /**
   * @param {HTMLElement} problem where a failure is shown
   * @param {(isOver: boolean) => void} onProgress
   */
  constructor(problem, onProgress) {
    this.onProgress = onProgress;
    this.solutionButton = busyButton(t("Show the solution"), problem, () => this.#showSolution());
    this.solutionButton.classList.add("solution");
    // A phone has no room for both buttons, so until the end it offers the solution under a hint.
    const underHint = busyButton(t("Show the solution"), problem, () => this.#showSolution());
    underHint.className = "link quiet";
    const point = (/** @type {Pick<Line, "rows" | "marks">} */ line) =>
      pointAt(line, this.#table, this.screen.notepad);
    this.hints = new PuzzleHints(this.screen, problem, point, underHint);
    this.screen.actions.append(this.hints.button);
    this.screen.element.classList.add("puzzle-screen");
    this.screen.spare.before(this.#missLine, problem);
    this.screen.spare.append(h("p", { class: "goal" }, t("One number fits all the rows.")));
    this.screen.addPanel(this.#ending);
    this.#entry.turn.textContent = "?";
    onVocabularyChange(() => this.#miss && this.#showMiss(this.#miss));
  }

  /** @param {PuzzleView} puzzle @param {Work} work */
  show({ rules, clues }, work) {
    this.#work = work;
    this.#table.show(clues);
    this.hints.reset(work);
    this.#showMiss(null);
    this.#entry.reset(ruleSet(rules), work.key);
    this.screen.notepad.reset(ruleSet(rules), work.key);
    this.screen.setRules(ruleSet(rules));
    // Every row is needed for the answer, so no panel may crowd one out.
    keepInView(
      this.screen,
      clues.map((_, index) => index + 1),
    );
    setChildren(this.#argument);
    this.solutionButton.hidden = false;
    this.#showProgress(work.progress());
  }

  /** Once the puzzle is over the focus rests on its result, where a second Enter does nothing. */
  focus() {
    if (this.#ending.hidden) return this.#entry.focus();
    this.#ending.querySelector("h2")?.focus();
  }

  /** @param {string} text */
  async #answer(text) {
    const work = this.#work;
    if (!work || !this.#ending.hidden) return;
    const { number, broken } = await work.answer(text);
    // The player may have gone to another puzzle meanwhile.
    if (work.key !== this.#work?.key) return;
    this.#showMiss(broken && { number, broken });
    this.#showProgress(work.progress());
    if (!this.#ending.hidden) this.focus();
  }

  async #showSolution() {
    const work = this.#work;
    const found = await work?.solution();
    if (!work || !found || work.key !== this.#work?.key) return;
    this.#showMiss(null);
    if (this.#ending.hidden) this.#showProgress(work.progress());
    setChildren(
      this.#argument,
      h("p", {}, t("Here is one way to find it.")),
      stepList(found.steps, (line) => pointAt(line, this.#table)),
    );
    this.solutionButton.hidden = true;
    this.#argument.focus({ preventScroll: true });
  }

  /** @param {{ number: string, broken: BrokenRow } | null} miss */
  #showMiss(miss) {
    this.#miss = miss;
    this.#table.highlight(miss ? [miss.broken.row] : []);
    const text =
      miss &&
      t("That breaks row {row}: if the number were {number}, the row would score {score}.", {
        row: miss.broken.row,
        number: miss.number,
        score: vocabulary().describe(miss.broken.would),
      });
    if (this.#missLine.textContent !== text) setChildren(this.#missLine, text);
  }

  /** @param {Progress} progress */
  #showProgress({ answers, ending }) {
    this.#entry.earlier = answers;
    if (ending) this.hints.reset();
    this.screen.allowTyping(!ending);
    this.#ending.hidden = !ending;
    this.#ending.classList.toggle("solved", Boolean(ending?.solved));
    setChildren(this.#ending, ending && endingElements(ending), this.#argument);
    if (ending) this.screen.show(this.#ending);
    else this.screen.showKeypad();
    this.screen.element.classList.toggle("over", Boolean(ending));
    this.onProgress(Boolean(ending));
  }
}

/** @param {NonNullable<Progress["ending"]>} ending */
function endingElements({ number, solved }) {
  const heading = (/** @type {string} */ title) => h("h2", { tabindex: "-1" }, title);
  if (!solved) return [heading(t("The answer is {number}", { number }))];
  return [
    heading(t("Digitally correct!")),
    h("p", {}, rich("You found {number}.", { number: h("b", { class: "found-number" }, number) })),
    h("p", {}, t("That number fits every row.")),
  ];
}
