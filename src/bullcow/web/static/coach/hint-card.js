// The panel that tells a hint in three parts: where to look, what follows, and why. Games and puzzles extend it.

/** @import { Screen } from "../board/screen.js" */
/** @import { Line, Step } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {Pick<Line, "rows" | "marks">} Subject */

import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { Argument } from "./argument.js";

export class HintCard {
  content = h("div", { "aria-live": "polite" });
  /** All but the main buttons, which stay in their place while this scrolls. */
  text = h("div", { class: "coach-text" }, this.content);
  /** What the main button shows next, while a hint has more to show. @type {(() => void) | undefined} */
  #more;

  /**
   * @param {Screen} screen
   * @param {HTMLElement} problem where a failure is shown
   * @param {(subject: Subject) => void} point
   */
  constructor(screen, problem, point) {
    this.screen = screen;
    this.point = point;
    this.next = busyButton("", problem, () => this.showMore());
    const onclick = () => {
      screen.showKeypad();
      screen.entry.focus();
    };
    const back = h("button", { class: "primary narrow-only to-keypad", onclick }, t("Keypad"));
    this.element = h(
      "section",
      { class: "coach", "aria-label": t("Coach"), hidden: true },
      this.text,
      h("div", { class: "next" }, this.next, back),
    );
    screen.addPanel(this.element);
  }

  /** Each kind of board asks for a hint in its own way. */
  async newHint() {}

  async showMore() {
    if (this.#more) this.#more();
    else await this.newHint();
  }

  /** A hint that the keypad or the grid has covered comes back as it was. */
  async open() {
    if (this.element.hidden || (this.element.offsetParent && !this.next.hidden)) await this.showMore();
    else this.reveal();
    this.next.focus({ preventScroll: true });
  }

  reveal() {
    this.screen.show(this.element);
  }

  close() {
    this.#more = undefined;
    this.element.hidden = true;
    this.point({ rows: [], marks: [] });
  }

  /** @param {number[]} rows to highlight @param {...Child} children */
  show(rows, ...children) {
    this.element.hidden = false;
    setChildren(this.content, ...children);
    this.text.scrollTop = 0;
    this.point({ rows, marks: [] });
    this.offer("", rows);
  }

  /**
   * @param {string} label of what comes next in this hint, or nothing at its end
   * @param {number[]} _rows that the hint cites by now
   * @param {() => void} [more]
   */
  offer(label, _rows, more) {
    this.#more = label ? more : undefined;
    this.next.textContent = label || t("Another hint");
    this.reveal();
  }

  /** @param {string} look @param {Step} step @param {() => void} onFound is called once the player has seen it */
  tell(look, step, onFound) {
    const { number, rows, argument: lines } = step;
    const argument = new Argument(lines, this.point);
    const showWhy = () => {
      argument.showNextPart(this.content, step);
      this.offer(argument.hasMore ? t("And then?") : "", rows, showWhy);
    };
    this.show(rows, h("p", {}, look));
    this.offer(t("What follows?"), rows, () => {
      onFound();
      this.show(rows, h("p", {}, h("b", {}, t("Step {number}: {fact}", { number, fact: step.text }))));
      this.point({ rows, marks: lines[lines.length - 1].marks });
      this.offer(t("Why?"), rows, showWhy);
    });
  }
}
