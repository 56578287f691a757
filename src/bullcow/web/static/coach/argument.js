// The coach's arguments: a list of lines, of which one at a time can be pointed out on the board.

/** @import { Line, Step } from "../game/types.js" */

import { h } from "../ui/dom.js";

export class Argument {
  #shown = 0;

  /**
   * @param {Line[]} lines
   * @param {(line: Line) => void} [point] marks what a line speaks of, when it is revealed, touched or hovered
   */
  constructor(lines, point) {
    this.lines = lines;
    this.point = point;
    this.element = h("ol", { class: "argument" });
  }

  get hasMore() {
    return this.#shown < this.lines.length;
  }

  showAll() {
    while (this.hasMore) this.#append();
    return this;
  }

  /** A heading comes with the line after it. */
  showNext() {
    while (this.lines[this.#shown].is_heading) this.#append();
    this.#append();
    this.pointAtLast();
  }

  /**
   * A "suppose" comes a line at a time, since each line rests on the last. Other steps come whole.
   * @param {HTMLElement} parent
   * @param {Step} step
   */
  showNextPart(parent, { technique }) {
    if (!this.element.isConnected) parent.append(this.element);
    if (technique === "suppose") this.showNext();
    else this.showAll().pointAtLast();
    const news = technique === "suppose" ? this.element.lastElementChild : this.element;
    // The panel may yet change its size to keep the cited rows in view.
    queueMicrotask(() => news?.scrollIntoView({ block: "nearest" }));
  }

  pointAtLast() {
    this.#pointAt(this.#shown - 1);
  }

  #append() {
    const index = this.#shown++;
    const { text, supposed, is_heading } = this.lines[index];
    const style = is_heading ? "heading" : supposed && "supposed";
    this.element.append(h("li", { class: style, onpointerenter: () => this.#pointAt(index) }, text));
  }

  /** @param {number} index */
  #pointAt(index) {
    if (!this.point) return;
    for (const [each, item] of [...this.element.children].entries())
      item.classList.toggle("current", each === index);
    this.point(this.lines[index]);
  }
}

/**
 * A whole solution. The list numbers the steps, as their arguments cite them.
 * @param {Step[]} steps
 * @param {(line: Line) => void} [point]
 */
export function stepList(steps, point) {
  const item = (/** @type {Step} */ step) =>
    h("li", { value: step.number }, new Argument(step.argument, point).showAll().element);
  return h("ol", { class: "steps" }, steps.map(item));
}

/**
 * The same list as `stepList`, with each argument folded away under its conclusion.
 * @param {Step[]} steps
 * @param {(line: Line) => void} [point]
 */
export function foldedStepList(steps, point) {
  const item = (/** @type {Step} */ step) => {
    const argument = new Argument(step.argument, point).showAll();
    const folded = h("details", {}, h("summary", {}, step.text), argument.element);
    folded.addEventListener("toggle", () => folded.open && argument.pointAtLast());
    return h("li", { value: step.number }, folded);
  };
  return h("ol", { class: "steps" }, steps.map(item));
}
