// Help during a game. It loads only when asked for.

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Advice, Claim, Lesson } from "./review.js" */

import { ORDINALS } from "../board/notepad.js";
import { vocabulary } from "../board/vocabulary.js";
import { call } from "../game/http.js";
import { readStored, writeStored } from "../storage.js";
import { errorLine, h, loadStyles, plural, runShowingError, setChildren } from "../ui/dom.js";
import { argumentList, withShare } from "./review.js";

await loadStyles("coach/coach.css");

export class CoachPanel {
  /** @type {(() => void)[]} */
  #steps = [];
  #closings = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.said = h("div", { "aria-live": "polite" });
    this.problem = errorLine();
    this.next = h("button", { onclick: () => runShowingError(this.problem, () => this.hint()) }, "Next step");
    const tool = (/** @type {string} */ label, /** @type {() => Promise<void>} */ work) =>
      h("button", { class: "link quiet", onclick: () => runShowingError(this.problem, work) }, label);
    this.element = h(
      "section",
      { class: "coach", "aria-label": "Coach", hidden: true },
      this.said,
      this.problem,
      h("div", { class: "buttons" }, this.next),
      h(
        "div",
        { class: "buttons" },
        tool("What is left?", () => this.#survey()),
        tool("Check my guess", () => this.#checkGuess()),
        tool("Check my notes", () => this.#checkNotes()),
      ),
    );
  }

  /** The rows have changed, so what was said is out of date. */
  close() {
    this.#closings++;
    this.#steps = [];
    this.element.hidden = true;
  }

  async hint() {
    if (!this.#steps.length) this.#steps = await this.#newSteps();
    this.#steps.shift()?.();
  }

  async #newSteps() {
    const key = `hints:${this.board.key}`;
    /** @type {Claim[]} */
    const given = readStored(key) ?? [];
    /** @type {{ lesson: Lesson | null, advice: Advice }} */
    const { lesson, advice } = await this.#ask("hint", { notes: [...given, ...this.#notes()] });
    const guess = h(
      "p",
      {},
      lesson || !this.board.guessTable.clues.length ? "" : "Nothing new is certain. ",
      advice.text,
    );
    if (!lesson) return [() => this.#say([], "Another hint", guess)];
    const { rows } = lesson;
    const look = h(
      "p",
      {},
      `Look at ${rows.length > 1 ? "rows" : "row"} ${new Intl.ListFormat("en-GB").format(rows.map(String))}.`,
    );
    const fact = h("p", {}, h("b", {}, lesson.fact));
    return [
      () => this.#say(rows, "What follows?", look),
      () => {
        writeStored(key, [...given, ...lesson.claims]);
        this.#say(rows, "Why?", look, fact);
      },
      () => this.#say(rows, "A good guess", fact, argumentList(lesson.argument)),
      () => this.#say([], "Another hint", guess),
    ];
  }

  async #survey() {
    /** @type {{ remaining: number, candidates: string[] | null, chart: Record<string, number>[] }} */
    const { remaining, candidates, chart } = await this.#ask("survey");
    const cell = (/** @type {number} */ count) =>
      withShare(
        h("td", {}, count ? Math.max(1, Math.floor((100 * count) / remaining)) : "·"),
        count / remaining,
      );
    const digits = Object.keys(chart[0]).map((digit) => h("th", { scope: "col" }, digit));
    const rows = chart.map((counts, index) =>
      h("tr", {}, h("th", { scope: "row" }, ORDINALS[index]), Object.values(counts).map(cell)),
    );
    this.#aside(
      [],
      h("p", {}, `${plural(remaining, "number")} left${candidates ? `: ${candidates.join(", ")}` : ""}.`),
      h(
        "table",
        { class: "shares" },
        h("caption", { class: "quiet" }, "Per cent with each digit in each place"),
        h("thead", {}, h("tr", {}, h("td"), digits)),
        h("tbody", {}, rows),
      ),
    );
  }

  async #checkGuess() {
    const guess = this.board.entry.input.value;
    if (!guess.trim()) throw new Error("Type a guess first, without sending it.");
    const broken = await this.#ask("guess-check", { guess });
    const text = broken
      ? `It cannot be the number: row ${broken.row} would have scored ${vocabulary().describe(broken.would)}.`
      : "It fits every row, so it could be the number.";
    this.#aside(broken ? [broken.row] : [], h("p", {}, text));
  }

  async #checkNotes() {
    /** @type {{ rows: number[], text: string }[]} */
    const objections = await this.#ask("notes-check", { notes: this.#notes() });
    const texts = objections.length ? objections.map(({ text }) => text) : ["No row contradicts your notes."];
    this.#aside(
      objections.flatMap(({ rows }) => rows),
      ...texts.map((text) => h("p", {}, text)),
    );
  }

  /** @returns {Claim[]} */
  #notes() {
    const { digits, crossed } = this.board.notepad.notes;
    const cells = crossed.map((cell) => cell.split(":"));
    return [
      ...Object.entries(digits).map(([digit, mark]) => ({
        kind: mark === "in" ? "present" : "absent",
        digit,
        position: null,
      })),
      ...cells.map(([position, digit]) => ({ kind: "not_at", digit, position: Number(position) })),
    ];
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  async #ask(route, body) {
    const asked = this.#closings;
    const answer = await call("POST", `/page/matches/${this.board.view?.id}/${route}`, body);
    // An answer about rows that have since changed is dropped: nothing that waits for it goes on.
    return asked === this.#closings ? answer : new Promise(() => {});
  }

  /**
   * @param {number[]} rows
   * @param {...Child} children
   */
  #aside(rows, ...children) {
    this.#steps = [];
    this.#say(rows, "Another hint", ...children);
  }

  /**
   * @param {number[]} rows
   * @param {string} next what the button offers now
   * @param {...Child} children
   */
  #say(rows, next, ...children) {
    this.element.hidden = false;
    this.board.guessTable.highlight(rows);
    this.next.textContent = next;
    setChildren(this.said, ...children);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
