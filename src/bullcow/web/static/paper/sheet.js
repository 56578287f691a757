// The check of a paper game: reading it, asking about what is unclear, and keeping the work over a reload.

/** @import { PaperAnswer, PaperBoard, PaperReport } from "../game/types.js" */
/** @import { Draft } from "./board-table.js" */
/** @import { Question } from "./questions.js" */
/** @import { Source } from "./source.js" */

import { showVocabulary, vocabularyName } from "../board/vocabulary.js";
import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren } from "../ui/dom.js";
import { clearError, errorLine, loadShowingError, runShowingError, showError } from "../ui/errors.js";
import { form } from "../ui/forms.js";
import { draftsOf, emptyDraft, hasContent, isTooLong, questionsIn, withAnswer } from "./drafts.js";
import { isOpen, LEFT_OUT, whatIsLeft } from "./questions.js";
import { overview } from "./report.js";
import { keepSource, whatWasChecked } from "./source.js";
import { Tables } from "./tables.js";

/**
 * @typedef {object} Page
 * @property {(source: Source, answers: PaperAnswer[]) => Promise<PaperReport>} readText
 * @property {(boards: PaperBoard[]) => Promise<PaperReport>} checkTable
 * @property {() => number} chosenLength 0 if none is
 * @property {() => void} onRestart
 */

export class Sheet {
  #summary = h("div");
  #problem = errorLine();
  #tables;
  /** @type {Source | null} */
  #source = null;
  /** Where the player has typed. Reading the same text again keeps only what is in gaps. @type {"nothing" | "gaps" | "rows"} */
  #typed = "nothing";
  /** Counts edits and requests, so that a report on something older is not shown. */
  #changes = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.#tables = new Tables(
      page.chosenLength,
      (question, answer) => this.#answer([question], answer),
      () => this.#save(),
    );
    const help = h("p", { class: "quiet" }, t("Correct any number here. Empty a row to leave it out."));
    const tables = form(t("Check the table"), () => this.checkTable(), this.#tables.element, help);
    tables.lastElementChild?.append(h("button", { onclick: () => this.#restart() }, t("Start another game")));
    this.#tables.element.addEventListener("input", (event) =>
      this.#onEdit(/** @type {Element} */ (event.target)),
    );
    const parts = [this.#summary, this.#problem, this.#tables.scoresAs, tables];
    this.element = h("div", { class: "sheet", hidden: true }, parts);
  }

  get isTyped() {
    return this.#typed !== "nothing" && this.#tables.all.some((table) => table.length);
  }

  /** Bring back what was being typed or answered when the page was last open. @param {Source | null} source */
  restore(source) {
    const stored = readStored("paper-table");
    if (!stored || (stored.typed === "nothing" && !source)) return;
    this.#source = source;
    this.#typed = stored.typed ?? "rows";
    // Without its text, a doubt can no longer be answered.
    const withGapsOnly = (/** @type {Draft} */ draft) => ({
      ...draft,
      questions: draft.questions?.filter(({ entry }) => entry),
    });
    this.#setTables(source ? stored.boards : stored.boards.map(withGapsOnly), stored.vocabulary);
    this.#dropVerdict();
    if (source && this.#typed === "nothing")
      loadShowingError(this.#problem, () => this.#read(source, (same) => same));
  }

  /** Add an empty board, unless there is one. Boards that were only read from a text are dropped. */
  addBoard() {
    const drafts = this.isTyped ? this.#tables.drafts.filter(hasContent) : [];
    this.#setTables([...drafts, emptyDraft()]);
    this.#dropVerdict();
    this.#save();
    if (!this.page.chosenLength()) {
      this.#summary.append(
        h("p", { class: "quiet" }, t("If a guess does not have 4 digits, choose a “Length” first.")),
      );
    }
    this.#tables.all[drafts.length].focus();
  }

  /** Fill the tables from a new text. @param {Source} source */
  async read(source) {
    if (this.isTyped && !(await confirmErasing(t("Read the text")))) return;
    this.clear();
    await this.#read(source, () => []);
  }

  async checkTable() {
    const open = questionsIn(this.#tables.drafts).find((each) => isOpen(each) && !each.entry?.some(Boolean));
    if (open) {
      const problem = /** @type {HTMLElement} */ (this.#tables.pointAt(open).querySelector(".problem"));
      return showError(problem, t("Settle this line first."));
    }
    const boards = this.#tables.all.map((table) => table.read()).filter(({ clues }) => clues.length);
    if (!boards.length) throw new Error(t("Enter a guess and its score first."));
    const change = ++this.#changes;
    const report = await this.page.checkTable(boards);
    if (change !== this.#changes) return;
    // The verdict numbers the rows without the empty ones.
    const isAligned = this.#tables.all.every((table, index) => table.length === boards[index]?.clues.length);
    if (!isAligned) this.#setTables(draftsOf(report, []));
    if (!isAligned && this.isTyped) this.#typed = "rows";
    this.#show(report, t("Checked: the table."));
  }

  /** An edit to the text or the options outdates the verdict. The tables stay only if the player typed in them. */
  clear() {
    this.#dropVerdict();
    if (this.isTyped) return;
    this.#setTables([]);
    this.#source = null;
    this.#typed = "nothing";
    this.#save();
  }

  async #restart() {
    if (this.isTyped && !(await confirmErasing(t("Start another game")))) return;
    this.#typed = "nothing";
    this.clear();
    this.page.onRestart();
  }

  /**
   * Nothing changes until the report has come, so a failure loses nothing.
   * @param {Source} source
   * @param {(drafts: Draft[]) => Draft[]} earlier gives the answers and entries to go on with
   */
  async #read(source, earlier) {
    const change = ++this.#changes;
    const answers = questionsIn(earlier(this.#tables.drafts)).flatMap(({ line, answer }) =>
      answer ? [{ line, value: answer }] : [],
    );
    const report = await this.page.readText(source, answers);
    if (change !== this.#changes) return;
    this.#tables.showVerdict(null);
    if (report.vocabulary) showVocabulary(report.vocabulary);
    const kept = earlier(this.#tables.drafts);
    this.#setTables(draftsOf(report, kept));
    this.element.classList.toggle("too-long", isTooLong(report));
    this.#source = source;
    this.#typed = this.isTyped && kept.length && report.gaps.length ? "gaps" : "nothing";
    this.#show(report, whatWasChecked(source));
    if (this.#typed === "gaps" && !questionsIn(this.#tables.drafts).some(isOpen)) await this.checkTable();
  }

  /** @param {Question[]} questions @param {string | null} answer */
  async #answer(questions, answer) {
    const lines = questions.map(({ line }) => line);
    const answered = (/** @type {Draft[]} */ drafts) => withAnswer(drafts, lines, answer);
    // Dropping a gap needs no new reading, which would erase the player's corrections.
    if (this.#source && !(this.isTyped && questions[0].entry)) {
      if (this.#typed === "rows" && !(await confirmErasing(t("Read the text")))) return;
      return this.#read(this.#source, answered);
    }
    this.#setTables(answered(this.#tables.drafts));
    this.#dropVerdict();
    this.#save();
    const next = questionsIn(this.#tables.drafts).find(isOpen);
    if (next || !answer) this.#tables.pointAt(next ?? questions[0]);
    else await runShowingError(this.#problem, () => this.checkTable());
  }

  /** @param {PaperReport} report @param {string} checked says what was checked */
  #show(report, checked) {
    this.#dropVerdict();
    this.#save();
    const source = this.#source;
    const isAsking = report.doubts.length + report.gaps.length > 0;
    if (!isAsking) {
      const readAnotherWay = (/** @type {Source} */ { reading, ...rest }) =>
        this.#read({ ...rest, reading: reading + 1 }, (same) => same);
      setChildren(
        this.#summary,
        overview(report, checked),
        source &&
          report.readings > 1 &&
          h(
            "div",
            { class: "buttons" },
            busyButton(t("Read it another way"), this.#problem, () => readAnotherWay(source)),
          ),
      );
      this.#tables.showVerdict(report);
    }
    if (isTooLong(report))
      this.#summary.append(h("p", { class: "quiet" }, t("There are too many rows to show.")));
    const questions = questionsIn(this.#tables.drafts);
    const next = questions.find(isOpen);
    if (!next || !questions.some(({ answer }) => answer)) {
      this.#summary.querySelector("h2")?.focus({ preventScroll: true });
      this.element.scrollIntoView();
    }
    if (next) this.#tables.pointAt(next);
  }

  #dropVerdict() {
    this.#changes++;
    const leaveOut = (/** @type {Question[]} */ gaps) => this.#answer(gaps, LEFT_OUT);
    setChildren(this.#summary, whatIsLeft(questionsIn(this.#tables.drafts), this.#problem, leaveOut));
    this.#tables.showVerdict(null);
  }

  /** @param {Element} field */
  #onEdit(field) {
    // Removing the verdict shifts the page, and the field must stay under the finger.
    const top = () => document.activeElement?.getBoundingClientRect().top ?? 0;
    const before = top();
    clearError();
    this.#dropVerdict();
    scrollBy(0, top() - before);
    this.#typed = this.#typed !== "rows" && field.closest("[data-gap]") ? "gaps" : "rows";
    this.#save();
  }

  /** @param {Draft[]} drafts @param {string} [writtenIn] their vocabulary */
  #setTables(drafts, writtenIn) {
    this.#tables.set(drafts, writtenIn);
    this.element.hidden = !drafts.length;
    this.element.classList.remove("too-long");
  }

  #save() {
    const boards = this.#tables.drafts.filter(hasContent);
    const isAsked = questionsIn(boards).length > 0;
    const table = { vocabulary: vocabularyName(), boards, ...(isAsked ? { typed: this.#typed } : {}) };
    writeStored("paper-table", isAsked || this.isTyped ? table : null);
    keepSource(isAsked ? this.#source : null);
  }
}

/** @param {string} yes */
function confirmErasing(yes) {
  const [title, text] = [t("Erase the table?"), t("What you typed in the table will be lost.")];
  return askToConfirm({ title, text, yes, no: t("Keep the table") });
}
