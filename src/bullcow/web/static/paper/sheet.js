// The boards of a paper game as editable tables. The verdict on them is shown until they are edited.

/** @import { PaperBoard, PaperReport } from "../game/types.js" */
/** @import { Draft } from "./board-table.js" */

import {
  onVocabularyChange,
  showVocabulary,
  vocabulary,
  vocabularyChooser,
  vocabularyName,
} from "../board/vocabulary.js";
import { ruleSet } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { clearError, errorLine } from "../ui/errors.js";
import { form } from "../ui/forms.js";
import { BoardTable } from "./board-table.js";
import { coaching, findings } from "./report.js";

// Fields for more rows would take seconds to draw.
const MAX_ROWS_SHOWN = 500;

export class Sheet {
  #summary = h("div");
  #boards = h("div");
  #scoresAs = vocabularyChooser();
  /** @type {{ table: BoardTable, above: HTMLElement, below: HTMLElement }[]} */
  #parts = [];
  /** @type {PaperReport | null} */
  #report = null;
  #wordedIn = vocabulary();
  /** Whether the player has typed in the tables, so that reading the text again would not restore them. */
  isTyped = false;

  /**
   * @param {(boards: PaperBoard[]) => Promise<PaperReport>} check
   * @param {() => number} chosenLength
   */
  constructor(check, chosenLength) {
    this.chosenLength = chosenLength;
    const submit = async () => {
      const boards = this.#parts.map(({ table }) => table.read()).filter(({ clues }) => clues.length);
      if (!boards.length) throw new Error(t("Enter a guess and its score first."));
      const sent = JSON.stringify(this.#drafts);
      const report = await check(boards);
      if (sent === JSON.stringify(this.#drafts)) this.show(report, t("Checked: the table."));
    };
    const help = h("p", { class: "quiet" }, t("Correct any number here. Empty a row to leave it out."));
    this.form = form(t("Check the table"), submit, this.#boards, help);
    this.#boards.addEventListener("input", () => this.#onEdit());
    this.element = h("div", { class: "sheet", hidden: true }, this.#summary, this.#scoresAs, this.form);
    onVocabularyChange(() => this.#reword());
  }

  /** Bring back the tables that were being typed when the page was last open. */
  restore() {
    const stored = readStored("paper-table");
    if (!stored) return;
    this.#setTables(stored.boards, stored.vocabulary);
    this.isTyped = true;
    this.dropVerdict();
  }

  /** Add an empty board, unless there is one. Boards that were only read from a text are dropped. */
  addBoard() {
    const drafts = this.isTyped ? this.#drafts.filter(({ rows }) => rows.length) : [];
    this.#setTables([...drafts, { player: null, rows: [], secret: "" }]);
    this.dropVerdict();
    this.#parts[drafts.length].table.focus();
  }

  /**
   * @param {PaperReport} report
   * @param {string} source says what was checked
   * @param {() => Promise<void>} [nextReading]
   */
  show(report, source, nextReading) {
    const { boards, question, winner, notes } = report;
    this.#report = null;
    if (report.vocabulary) {
      showVocabulary(report.vocabulary);
      this.#forgetTyping();
    }
    const isTooLong = boards.flatMap(({ check }) => check.clues).length > MAX_ROWS_SHOWN;
    this.#setTables(
      boards.map(({ check, stated_secret: secret }) => ({
        player: check.player,
        rows: isTooLong
          ? []
          : check.clues.map((clue) => [
              clue.guess,
              ...vocabulary().columns.map(({ of }) => String(of(clue))),
            ]),
        secret: secret ?? "",
      })),
    );
    this.element.classList.toggle("too-long", isTooLong);
    // While the reading is in doubt, a verdict could accuse an honest player.
    this.#report = question ? null : report;
    const agree = boards.every(({ check }) => check.consistent);
    const verdict = agree ? t("The scores agree") : t("Something is off");
    const rules = new Set(
      boards.map(({ check }) => t("{rules}.", { rules: ruleSet(check.rules).title_with_length })),
    );
    const problem = errorLine();
    setChildren(
      this.#summary,
      h("h2", { tabindex: "-1" }, question ? t("Is this what it says?") : verdict),
      question && h("p", {}, question, " ", t("If the table is right, check it.")),
      !question && winner && h("p", { class: "winner" }, winner),
      h(
        "p",
        { class: "quiet" },
        [source, ...rules, ...notes].flatMap((line) => [line, " "]),
      ),
      isTooLong && h("p", { class: "quiet" }, t("There are too many rows to show.")),
      nextReading &&
        h("div", { class: "buttons" }, busyButton(t("Read it another way"), problem, nextReading)),
      problem,
    );
    this.#drawVerdicts();
    this.#summary.querySelector("h2")?.focus({ preventScroll: true });
    this.element.scrollIntoView();
  }

  /**
   * An edit to the text or the options outdates the verdict. The tables stay only if the player typed in
   * them.
   */
  clear() {
    this.dropVerdict();
    this.element.hidden = !this.isTyped;
  }

  dropVerdict() {
    this.#report = null;
    setChildren(this.#summary, h("h2", {}, t("Not checked yet")));
    this.#drawVerdicts();
  }

  get #drafts() {
    return this.#parts.map(({ table }) => table.draft);
  }

  /** @param {Draft[]} drafts @param {string} [writtenIn] their vocabulary */
  #setTables(drafts, writtenIn) {
    this.#parts = [];
    if (writtenIn) showVocabulary(writtenIn);
    this.#parts = drafts.map((draft) => ({
      table: new BoardTable(draft, this.chosenLength),
      above: h("div"),
      below: h("div"),
    }));
    const sections = this.#parts.map(({ table, above, below }, index) => {
      const name = table.player ?? t("Board {number}", { number: index + 1 });
      return h(
        "section",
        {},
        drafts.length > 1 && h("h3", {}, h("bdi", {}, name)),
        above,
        table.element,
        below,
      );
    });
    setChildren(this.#boards, sections);
    this.element.hidden = false;
    this.element.classList.remove("too-long");
  }

  #drawVerdicts() {
    this.#wordedIn = vocabulary();
    for (const [index, { table, above, below }] of this.#parts.entries()) {
      const board = this.#report?.boards[index];
      table.highlight(board?.check.suspects ?? []);
      setChildren(above, board && findings(board));
      setChildren(below, board && coaching(board));
    }
    const chooser = /** @type {HTMLSelectElement} */ (this.#scoresAs.querySelector("select"));
    chooser.disabled = this.#parts.some(({ table }) => table.needsDigitsAndOrder);
  }

  #onEdit() {
    // Removing the verdict shifts the page, and the field must stay under the finger.
    const top = () => document.activeElement?.getBoundingClientRect().top ?? 0;
    const before = top();
    clearError();
    this.dropVerdict();
    scrollBy(0, top() - before);
    this.isTyped = true;
    this.#save();
  }

  #reword() {
    if (this.#wordedIn === vocabulary()) return;
    for (const { table } of this.#parts) table.reword();
    this.#drawVerdicts();
    if (this.isTyped && this.#parts.length) this.#save();
  }

  #save() {
    const boards = this.#drafts.filter(({ rows }) => rows.length);
    writeStored("paper-table", boards.length ? { vocabulary: vocabularyName(), boards } : null);
  }

  #forgetTyping() {
    this.isTyped = false;
    writeStored("paper-table", null);
  }
}
