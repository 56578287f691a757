// A puzzle's hints: its solution a step at a time, each in the same three parts as a hint in a game.

/** @import { Screen } from "../board/screen.js" */
/** @import { Claim, Line, PuzzleHint, Step } from "../game/types.js" */
/** @typedef {(known: { taken: number, notes: Claim[] }) => Promise<PuzzleHint | null>} AskForHint */

import { Argument, foldedStepList } from "../coach/argument.js";
import { claimsIn } from "../coach/claims.js";
import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";

export class PuzzleHints {
  /** @type {{ key: string, hint: AskForHint } | undefined} */
  #work;
  /** What the main button shows next, while a hint has more to show. @type {(() => void) | null} */
  #more = null;
  #content = h("div", { "aria-live": "polite" });
  #found = h("div");

  /**
   * @param {Screen} screen
   * @param {HTMLElement} problem where a failure is shown
   * @param {(line: Pick<Line, "rows" | "marks">) => void} point
   * @param {HTMLElement} solutionButton
   */
  constructor(screen, problem, point, solutionButton) {
    this.screen = screen;
    this.point = point;
    this.button = busyButton(t("Hint"), problem, () => this.#open());
    this.next = busyButton("", problem, () => this.#showMore());
    const onclick = () => {
      screen.showKeypad();
      screen.entry.focus();
    };
    const back = h("button", { class: "primary narrow-only to-keypad", onclick }, t("Keypad"));
    const links = h("div", { class: "buttons links narrow-only" }, solutionButton);
    this.text = h("div", { class: "coach-text" }, this.#content, this.#found, links);
    this.element = h(
      "section",
      { class: "coach", "aria-label": t("Coach"), hidden: true },
      this.text,
      h("div", { class: "next" }, this.next, back),
    );
    screen.addPanel(this.element);
  }

  /** Put away any hint. @param {{ key: string, hint: AskForHint }} [work] none, if no more hints are offered */
  reset(work) {
    this.#work = work;
    this.#more = null;
    this.element.hidden = true;
    this.button.hidden = !work;
  }

  /** A hint that the keypad or the grid has covered comes back as it was. */
  async #open() {
    if (this.element.hidden || (this.element.offsetParent && !this.next.hidden)) await this.#showMore();
    else this.screen.show(this.element);
    if (!this.element.hidden) this.next.focus({ preventScroll: true });
  }

  async #showMore() {
    const work = this.#work;
    if (this.#more || !work) return this.#more?.();
    const taken = readStored(`puzzle-steps:${work.key}`) ?? 0;
    const hint = await work.hint({ taken, notes: claimsIn(this.screen.notepad.notes) });
    // The player may have solved it, or gone to another puzzle, meanwhile.
    if (!hint || work !== this.#work) return;
    const { earlier, look, step } = hint;
    const summary = h("summary", {}, t("Found so far"));
    const list = h("details", { class: "found", open: !step }, summary, foldedStepList(earlier, this.point));
    setChildren(this.#found, earlier.length > 0 && list);
    this.#show(h("p", {}, look), { rows: step?.rows ?? [], marks: [] });
    this.next.hidden = !step;
    if (step) this.#offer(t("What follows?"), () => this.#showFact(work.key, step));
  }

  /** @param {string} key @param {Step} step */
  #showFact(key, step) {
    writeStored(`puzzle-steps:${key}`, step.number);
    const title = t("Step {number}: {fact}", { number: step.number, fact: step.text });
    const { marks } = step.argument[step.argument.length - 1];
    this.#show(h("p", {}, h("b", {}, title)), { rows: step.rows, marks });
    const argument = new Argument(step.argument, this.point);
    const showWhy = () => {
      argument.showNextPart(this.#content, step);
      if (argument.hasMore) this.#offer(t("And then?"), showWhy);
      else this.#offer(t("Another hint"), null);
    };
    this.#offer(t("Why?"), showWhy);
  }

  /** @param {HTMLElement} text @param {Pick<Line, "rows" | "marks">} subject */
  #show(text, subject) {
    setChildren(this.#content, text);
    this.element.hidden = false;
    this.screen.show(this.element);
    this.text.scrollTop = 0;
    this.point(subject);
  }

  /** @param {string} label @param {(() => void) | null} more */
  #offer(label, more) {
    this.next.textContent = label;
    this.#more = more;
  }
}
