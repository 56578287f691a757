// Help during a game. It loads only when asked for.

/** @import { Board } from "../board/board.js" */
/** @import { MatchAccess } from "../game/call-types.js" */
/** @import { Hint, Line, Step, View } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { keepInView } from "../board/rows-in-view.js";
import * as coachClient from "../game/clients/coach.js";
import { readStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { duringVisit } from "../visit.js";
import { Argument } from "./argument.js";
import { claimsIn } from "./claims.js";
import { FoundList } from "./found.js";
import { pointAt } from "./pointing.js";
import { surveyElements } from "./shares.js";
import { showSuggestion } from "./suggestion.js";

// screen.css has the same query.
const WIDE = matchMedia("(min-width: 48em) and (min-height: 31em)");

export class CoachPanel {
  /** What the main button shows next, while a hint has more to show. @type {(() => void) | null} */
  #more = null;
  #timesClosed = 0;
  /** The rows that the hint cites. @type {number[]} */
  #rows = [];

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.found = new FoundList(
      board,
      (line) => this.#point(line),
      (rows) => this.#makeRoomForFound(rows),
    );
    this.content = h("div", { "aria-live": "polite" });
    this.problem = errorLine();
    this.next = busyButton("", this.problem, () => this.#showMore());
    const tool = (/** @type {string} */ label, /** @type {() => Promise<void>} */ work) =>
      Object.assign(busyButton(label, this.problem, work), { className: "link quiet" });
    this.skip = tool(t("Skip to the next hint"), () => this.#newHint());
    const onclick = () => {
      board.screen.showKeypad();
      board.entry.focus();
    };
    const back = h("button", { class: "primary narrow-only to-keypad", onclick }, t("Keypad"));
    /** All but the main buttons, which stay in their place while this scrolls. */
    this.text = h(
      "div",
      { class: "coach-text" },
      this.content,
      this.problem,
      h(
        "div",
        { class: "buttons links" },
        this.skip,
        tool(t("A good guess"), () => this.#suggest()),
        tool(t("What is left?"), () => this.#survey()),
        tool(t("Check my guess"), () => this.#checkGuess()),
        tool(t("Check my notes"), () => this.#checkNotes()),
      ),
    );
    this.element = h(
      "section",
      { class: "coach", "aria-label": t("Coach"), hidden: true },
      this.text,
      h("div", { class: "next" }, this.next, back),
    );
    board.screen.addPanel(this.element);
    // Hints cite the steps found so far, and a phone cannot show a hint beside the notepad.
    const placeFound = () => {
      (WIDE.matches ? board.notepad.element : this.text).append(this.found.element);
      this.found.element.open = WIDE.matches;
    };
    WIDE.addEventListener("change", placeFound, duringVisit());
    addEventListener("resize", () => this.#keepInView(this.#rows), duringVisit());
    placeFound();
    this.found.draw();
  }

  /** A new row makes the hint out of date, so the board closes the panel. */
  close() {
    this.#timesClosed++;
    this.#more = null;
    this.#rows = [];
    this.#keepInView([]);
    this.element.hidden = true;
    if (this.board.screen.panel === this.element) this.board.screen.showKeypad();
    this.#point({ rows: [], marks: [] });
    this.found.draw();
  }

  /** A hint that the keypad or the grid has covered comes back as it was. */
  async open() {
    if (this.element.hidden || this.element.offsetParent) await this.#showMore();
    else this.#reveal();
  }

  #reveal() {
    this.board.screen.show(this.element);
    this.#keepInView(this.#rows);
  }

  /** @param {number[]} cited */
  #keepInView(cited) {
    const { screen } = this.board;
    if (WIDE.matches || screen.panel === this.element) keepInView(screen, cited);
  }

  /** @param {number[] | null} rows that an unfolded step cites */
  #makeRoomForFound(rows) {
    this.element.classList.toggle("with-found", !WIDE.matches && this.found.element.open);
    this.#keepInView(rows ?? this.#rows);
    if (!rows) this.#point({ rows: this.#rows, marks: [] });
  }

  async #showMore() {
    if (this.#more) this.#more();
    else await this.#newHint();
  }

  /** @param {MatchAccess} match */
  #fetchHint(match) {
    const found = this.found.steps.map(({ facts, counts, group }) => ({ facts, counts, group }));
    // Release 1 stored the facts of its hints without their steps.
    const notes = [...(readStored(`hints:${this.board.key}`) ?? []), ...claimsIn(this.board.notepad.notes)];
    return coachClient.hint(match, { found, notes });
  }

  #newHint() {
    return this.#ask(
      (match) => this.#fetchHint(match),
      (/** @type {Hint} */ { noted, look, step, advice }) => {
        this.found.add(noted);
        if (!step) return this.#showSuggestion(advice, look);
        this.#show(step.rows, h("p", {}, look));
        this.#offer(t("What follows?"), step, () => this.#showFact(step));
      },
    );
  }

  /** @param {Step} step */
  #showFact(step) {
    this.found.add([step]);
    const title = t("Step {number}: {fact}", { number: step.number, fact: step.text });
    this.#show(step.rows, h("p", {}, h("b", {}, title)));
    this.#point({ rows: step.rows, marks: step.argument[step.argument.length - 1].marks });
    const argument = new Argument(step.argument, (line) => this.#point(line));
    this.#offer(t("Why?"), step, () => this.#showWhy(step, argument));
  }

  /** @param {Step} step @param {Argument} argument */
  #showWhy(step, argument) {
    argument.showNextPart(this.content, step);
    this.#offer(argument.hasMore ? t("And then?") : "", step, () => this.#showWhy(step, argument));
  }

  /**
   * @param {string} label of what comes next in this hint, or nothing at its end
   * @param {Pick<Step, "rows">} step
   * @param {() => void} [more]
   */
  #offer(label, { rows }, more) {
    this.#more = (label && more) || null;
    this.next.textContent = label || t("Another hint");
    this.skip.hidden = !label || label === t("What follows?");
    this.#rows = rows;
    this.#reveal();
  }

  #suggest() {
    return this.#ask(
      (match) => this.#fetchHint(match),
      ({ advice }) => this.#showSuggestion(advice),
    );
  }

  /** @param {Hint["advice"]} suggestion */
  #showSuggestion(suggestion, opening = "") {
    this.#show([], opening && h("p", {}, opening));
    this.element.classList.add("building");
    showSuggestion(suggestion, this.board, this.content, this.#offer.bind(this));
  }

  #survey() {
    return this.#ask(coachClient.survey, (survey) => this.#show([], ...surveyElements(survey)));
  }

  async #checkGuess() {
    const guess = this.board.entry.input.value;
    if (!guess.trim()) throw new Error(t("Type a guess first, without sending it."));
    await this.#ask(
      (match) => coachClient.checkGuess(match, guess),
      (broken) =>
        broken
          ? this.#show([broken.row], h("p", {}, t("It cannot be the number."), " ", broken.text))
          : this.#show([], h("p", {}, t("It fits every row, so it could be the number."))),
    );
  }

  #checkNotes() {
    return this.#ask(
      (match) => coachClient.checkNotes(match, claimsIn(this.board.notepad.notes)),
      (objections) =>
        this.#show(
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

  /**
   * @param {number[]} rows to highlight
   * @param {...Child} children
   */
  #show(rows, ...children) {
    this.element.hidden = false;
    this.element.classList.remove("building");
    if (!WIDE.matches) this.found.element.open = false;
    setChildren(this.content, ...children);
    this.text.scrollTop = 0;
    this.#point({ rows, marks: [] });
    this.#offer("", { rows });
  }

  /** @param {Pick<Line, "rows" | "marks">} line */
  #point(line) {
    pointAt(line, this.board.guessTable, this.board.notepad);
  }
}
