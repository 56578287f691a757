// Help during a game. It loads only when asked for.

/** @import { Board } from "../board/board.js" */
/** @import { MatchAccess } from "../game/client.js" */
/** @import { HintStep, View } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { POSITION_NAMES } from "../board/notepad.js";
import { claimsIn } from "../board/notes.js";
import { onVocabularyChange, vocabulary } from "../board/vocabulary.js";
import * as client from "../game/client.js";
import { readStored, writeStored } from "../storage.js";
import { withCommas } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren, withShare } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { argumentList, factText } from "./argument.js";

await loadStyles("coach/coach.css");

/** The button's label, by the kind of step that it will show. @type {Record<HintStep["kind"], string>} */
const NEXT_LABELS = {
  rows: t("Another hint"),
  fact: t("What follows?"),
  why: t("Why?"),
  guess: t("A good guess"),
};

/** Stands for an answer that came after the rows had changed. */
const OUT_OF_DATE = Symbol();

export class CoachPanel {
  /** The steps of the current hint that are still to show. @type {HintStep[]} */
  #steps = [];
  #timesClosed = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** A copy of the cited rows, for when the table is too far up. A screen reader has the table itself. */
    this.cited = h("div", { class: "cited", "aria-hidden": "true" });
    this.content = h("div", { "aria-live": "polite" });
    this.problem = errorLine();
    onVocabularyChange(() => this.element.hidden || this.#keepCitedRowsInView());
    this.next = busyButton("", this.problem, () => this.showNextStep());
    const tool = (/** @type {string} */ label, /** @type {() => Promise<void>} */ work) =>
      Object.assign(busyButton(label, this.problem, work), { className: "link quiet" });
    this.element = h(
      "section",
      { class: "coach", "aria-label": t("Coach"), hidden: true },
      this.cited,
      this.content,
      this.problem,
      h("div", { class: "buttons" }, this.next),
      h(
        "div",
        { class: "buttons links" },
        tool(t("What is left?"), () => this.#survey()),
        tool(t("Check my guess"), () => this.#checkGuess()),
        tool(t("Check my notes"), () => this.#checkNotes()),
      ),
    );
  }

  /** For when the rows have changed, which makes the hint out of date. */
  close() {
    this.#timesClosed++;
    this.#steps = [];
    this.element.hidden = true;
  }

  async showNextStep() {
    const key = /** @type {const} */ (`hints:${this.board.key}`);
    if (!this.#steps.length) {
      const known = [...(readStored(key) ?? []), ...claimsIn(this.board.notepad.notes)];
      const hint = await this.#ask((match) => client.hint(match, known));
      if (hint === OUT_OF_DATE) return;
      this.#steps = hint.steps;
    }
    const { kind, rows, text, argument, claims } = /** @type {HintStep} */ (this.#steps.shift());
    if (claims?.length) writeStored(key, [...(readStored(key) ?? []), ...claims]);
    const isFact = kind === "fact" || kind === "why";
    this.#show(
      rows,
      kind === "fact" && this.content.firstElementChild, // the step before, which names the fact's rows
      h("p", {}, isFact ? h("b", {}, factText(text)) : text),
      argument && argument.length > 0 && argumentList(argument),
    );
  }

  async #survey() {
    const survey = await this.#ask(client.survey);
    if (survey === OUT_OF_DATE) return;
    const { remaining, candidates, chart } = survey;
    const cell = (/** @type {number} */ count) =>
      withShare(
        h("td", {}, count ? Math.max(1, Math.floor((100 * count) / remaining)) : "·"),
        count / remaining,
      );
    const digits = Object.keys(chart[0]).map((digit) => h("th", { scope: "col" }, digit));
    const rows = chart.map((counts, index) =>
      h("tr", {}, h("th", { scope: "row" }, POSITION_NAMES[index]), Object.values(counts).map(cell)),
    );
    const summary = candidates
      ? tPlural("{count} number left: {numbers}.", "{count} numbers left: {numbers}.", remaining, {
          numbers: withCommas(candidates),
        })
      : tPlural("{count} number left.", "{count} numbers left.", remaining);
    this.#showInPlaceOfHint(
      [],
      h("p", {}, summary),
      h(
        "table",
        { class: "shares" },
        h("caption", { class: "quiet" }, t("Per cent with each digit in each place")),
        h("thead", {}, h("tr", {}, h("td"), digits)),
        h("tbody", {}, rows),
      ),
    );
  }

  async #checkGuess() {
    const guess = this.board.entry.input.value;
    if (!guess.trim()) throw new Error(t("Type a guess first, without sending it."));
    const broken = await this.#ask((match) => client.checkGuess(match, guess));
    if (broken === OUT_OF_DATE) return;
    const text = broken
      ? t("It cannot be the number: row {row} would have scored {score}.", {
          row: broken.row,
          score: vocabulary().describe(broken.would),
        })
      : t("It fits every row, so it could be the number.");
    this.#showInPlaceOfHint(broken ? [broken.row] : [], h("p", {}, text));
  }

  async #checkNotes() {
    const objections = await this.#ask((match) =>
      client.checkNotes(match, claimsIn(this.board.notepad.notes)),
    );
    if (objections === OUT_OF_DATE) return;
    const texts = objections.length
      ? objections.map(({ text }) => text)
      : [t("No row contradicts your notes.")];
    this.#showInPlaceOfHint(
      objections.flatMap(({ rows }) => rows),
      ...texts.map((text) => h("p", {}, text)),
    );
  }

  /**
   * @template Answer
   * @param {(match: MatchAccess) => Promise<Answer>} call
   * @returns {Promise<Answer | typeof OUT_OF_DATE>}
   */
  async #ask(call) {
    const timesClosed = this.#timesClosed;
    const answer = await call(/** @type {View} */ (this.board.view));
    return timesClosed === this.#timesClosed ? answer : OUT_OF_DATE;
  }

  /**
   * @param {number[]} rows
   * @param {...Child} children
   */
  #showInPlaceOfHint(rows, ...children) {
    this.#steps = [];
    this.#show(rows, ...children);
  }

  /**
   * @param {number[]} rows to highlight
   * @param {...Child} children
   */
  #show(rows, ...children) {
    this.element.hidden = false;
    this.board.guessTable.highlight(rows);
    this.next.textContent = NEXT_LABELS[this.#steps[0]?.kind ?? "rows"];
    setChildren(this.content, ...children);
    this.#keepCitedRowsInView();
    this.element.scrollIntoView({ block: "nearest" });
  }

  #keepCitedRowsInView() {
    const { table } = this.board.guessTable;
    this.cited.replaceChildren();
    const top = table.querySelector(".highlighted")?.getBoundingClientRect().top;
    if (top === undefined) return;
    const { bottom } = this.element.getBoundingClientRect();
    if (bottom - top <= innerHeight) {
      if (top < 0) scrollBy(0, top);
      return;
    }
    const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
    for (const row of copy.querySelectorAll("tbody tr:not(.highlighted)")) row.remove();
    this.cited.append(copy);
  }
}
