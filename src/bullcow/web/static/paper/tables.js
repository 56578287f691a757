// The boards of a paper game as editable tables, each with the verdict on it.

/** @import { PaperReport } from "../game/types.js" */
/** @import { Draft } from "./board-table.js" */
/** @import { Question } from "./questions.js" */

import { onVocabularyChange, showVocabulary, vocabulary, vocabularyChooser } from "../board/vocabulary.js";
import { t } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { BoardTable } from "./board-table.js";
import { coaching, findings } from "./report.js";

export class Tables {
  element = h("div");
  scoresAs = vocabularyChooser();
  /** @type {{ table: BoardTable, above: HTMLElement, below: HTMLElement }[]} */
  #parts = [];
  /** @type {PaperReport | null} */
  #report = null;
  #wordedIn = vocabulary();

  /**
   * @param {() => number} chosenLength 0 if none is
   * @param {ConstructorParameters<typeof BoardTable>[2]} onAnswer
   * @param {() => void} onReworded
   */
  constructor(chosenLength, onAnswer, onReworded) {
    this.chosenLength = chosenLength;
    this.onAnswer = onAnswer;
    onVocabularyChange(() => {
      if (this.#wordedIn === vocabulary()) return;
      for (const table of this.all) table.reword();
      this.showVerdict(this.#report);
      if (this.#parts.length) onReworded();
    });
  }

  get all() {
    return this.#parts.map(({ table }) => table);
  }

  get drafts() {
    return this.all.map((table) => table.draft);
  }

  /** @param {Draft[]} drafts @param {string} [writtenIn] their vocabulary */
  set(drafts, writtenIn) {
    this.#parts = [];
    if (writtenIn) showVocabulary(writtenIn);
    this.#parts = drafts.map((draft) => ({
      table: new BoardTable(draft, this.chosenLength, this.onAnswer),
      above: h("div"),
      below: h("div"),
    }));
    const sections = this.#parts.map(({ table, above, below }, index) => {
      const name = table.player ?? t("Board {number}", { number: index + 1 });
      const heading = drafts.length > 1 && h("h3", {}, h("bdi", {}, name));
      return h("section", {}, heading, above, table.element, below);
    });
    setChildren(this.element, sections);
  }

  /** @param {PaperReport | null} report */
  showVerdict(report) {
    [this.#report, this.#wordedIn] = [report, vocabulary()];
    for (const [index, { table, above, below }] of this.#parts.entries()) {
      const board = report?.boards[index];
      table.highlight(board?.check.suspects ?? []);
      setChildren(above, board && findings(board));
      setChildren(below, board && coaching(board));
    }
    const chooser = /** @type {HTMLSelectElement} */ (this.scoresAs.querySelector("select"));
    chooser.disabled = this.all.some((table) => table.needsDigitsAndOrder);
  }

  /** @param {Question} question */
  pointAt({ line }) {
    const element = /** @type {HTMLElement} */ (this.element.querySelector(`[data-line="${line}"]`));
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
    return element;
  }
}
