// Help during a game. It loads only when asked for.

/** @import { Board } from "../board/board.js" */
/** @import { MatchAccess } from "../game/call-types.js" */
/** @import { Hint, View } from "../game/types.js" */

import { keepInView } from "../board/rows-in-view.js";
import * as coachClient from "../game/clients/coach.js";
import { readStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { duringVisit } from "../visit.js";
import { claimsIn } from "./claims.js";
import { FoundList } from "./found.js";
import { HintCard } from "./hint-card.js";
import { pointAt } from "./pointing.js";
import { surveyElements } from "./shares.js";
import { showSuggestion } from "./suggestion.js";

const isWide = () => getComputedStyle(document.documentElement).getPropertyValue("--is-wide") !== "";

export class CoachPanel extends HintCard {
  #timesClosed = 0;
  /** The rows that the hint cites. @type {number[]} */
  #rows = [];

  /** @param {Board} board */
  constructor(board) {
    const problem = errorLine();
    super(board.screen, problem, (subject) => pointAt(subject, board.guessTable, board.notepad));
    this.board = board;
    this.found = new FoundList(board, this.point, (rows) => this.#makeRoomForFound(rows));
    const tool = (/** @type {string} */ label, /** @type {() => Promise<void>} */ work) =>
      Object.assign(busyButton(label, problem, work), { className: "link quiet" });
    this.skip = tool(t("Skip to the next hint"), () => this.newHint());
    const tools = [
      this.skip,
      tool(t("A good guess"), () => this.#suggest()),
      tool(t("What is left?"), () => this.#survey()),
      tool(t("Check my guess"), () => this.#checkGuess()),
      tool(t("Check my notes"), () => this.#checkNotes()),
    ];
    this.text.append(problem, h("div", { class: "buttons links" }, tools));
    const onResize = () => {
      this.#placeFound();
      this.#keepInView(this.#rows);
    };
    addEventListener("resize", onResize, duringVisit());
    this.#placeFound();
    this.found.draw();
  }

  /** Hints cite the steps found so far, and a phone cannot show a hint beside the notepad. */
  #placeFound() {
    const place = isWide() ? this.board.notepad.element : this.text;
    if (this.found.element.parentElement === place) return;
    place.append(this.found.element);
    this.found.element.open = isWide();
  }

  /** A new row makes the hint out of date, so the board closes the panel. */
  close() {
    this.#timesClosed++;
    this.#rows = [];
    this.#keepInView([]);
    super.close();
    if (this.screen.panel === this.element) this.screen.showKeypad();
    this.found.draw();
  }

  reveal() {
    super.reveal();
    this.#keepInView(this.#rows);
  }

  /** @type {HintCard["show"]} */
  show(rows, ...children) {
    this.element.classList.remove("building");
    if (!isWide()) this.found.element.open = false;
    super.show(rows, ...children);
  }

  /** @type {HintCard["offer"]} */
  offer(label, rows, more) {
    this.skip.hidden = !label || label === t("What follows?");
    this.#rows = rows;
    super.offer(label, rows, more);
  }

  /** @param {number[]} cited */
  #keepInView(cited) {
    if (isWide() || this.screen.panel === this.element) keepInView(this.screen, cited);
  }

  /** @param {number[] | null} rows that an unfolded step cites */
  #makeRoomForFound(rows) {
    this.element.classList.toggle("with-found", !isWide() && this.found.element.open);
    this.#keepInView(rows ?? this.#rows);
    if (!rows) this.point({ rows: this.#rows, marks: [] });
  }

  /** @param {MatchAccess} match */
  #fetchHint(match) {
    const found = this.found.steps.map(({ facts, counts, group }) => ({ facts, counts, group }));
    // Release 1 stored the facts of its hints without their steps.
    const notes = [...(readStored(`hints:${this.board.key}`) ?? []), ...claimsIn(this.board.notepad.notes)];
    return coachClient.hint(match, { found, notes });
  }

  newHint() {
    return this.#ask(
      (match) => this.#fetchHint(match),
      (/** @type {Hint} */ { noted, look, step, advice }) => {
        this.found.add(noted);
        if (step) this.tell(look, step, () => this.found.add([step]));
        else this.#showSuggestion(advice, look);
      },
    );
  }

  #suggest() {
    return this.#ask(
      (match) => this.#fetchHint(match),
      ({ advice }) => this.#showSuggestion(advice),
    );
  }

  /** @param {Hint["advice"]} suggestion */
  #showSuggestion(suggestion, opening = "") {
    this.show([], opening && h("p", {}, opening));
    this.element.classList.add("building");
    showSuggestion(suggestion, this);
  }

  #survey() {
    return this.#ask(coachClient.survey, (survey) => this.show([], ...surveyElements(survey)));
  }

  async #checkGuess() {
    const guess = this.board.entry.input.value;
    if (!guess.trim()) throw new Error(t("Type a guess first, without sending it."));
    await this.#ask(
      (match) => coachClient.checkGuess(match, guess),
      (broken) =>
        broken
          ? this.show([broken.row], h("p", {}, t("It cannot be the number."), " ", broken.text))
          : this.show([], h("p", {}, t("It fits every row, so it could be the number."))),
    );
  }

  #checkNotes() {
    return this.#ask(
      (match) => coachClient.checkNotes(match, claimsIn(this.board.notepad.notes)),
      (objections) =>
        this.show(
          objections.flatMap(({ rows }) => rows),
          ...objections.map(({ text }) => h("p", {}, text)),
          !objections.length && h("p", {}, t("No row contradicts your notes.")),
        ),
    );
  }

  /**
   * An answer or a refusal that comes after the rows have changed is not shown.
   * @template Answer
   * @param {(match: MatchAccess) => Promise<Answer>} call
   * @param {(answer: Answer) => void} show
   */
  async #ask(call, show) {
    const timesClosed = this.#timesClosed;
    try {
      const answer = await call(/** @type {View} */ (this.board.view));
      if (timesClosed === this.#timesClosed) show(answer);
    } catch (error) {
      if (timesClosed === this.#timesClosed) throw error;
    }
  }
}
