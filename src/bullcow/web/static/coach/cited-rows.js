// The highlighted rows stay in view with the text that cites them.

/** @import { GuessTable } from "../board/guess-table.js" */

import { h } from "../ui/dom.js";

export class CitedRows {
  /** A copy of the rows, for when the table is too far up. A screen reader has the table itself. */
  element = h("div", { class: "cited-rows", "aria-hidden": "true" });
  /** @type {number[]} */
  #rows = [];

  /** @param {GuessTable} guessTable */
  constructor(guessTable) {
    this.guessTable = guessTable;
  }

  /**
   * @param {number[]} rows
   * @param {HTMLElement} text holds this element, and is scrolled into view
   */
  showWith(rows, text) {
    this.#rows = [];
    this.redraw();
    const top = this.guessTable.body.rows[Math.min(...rows) - 1]?.getBoundingClientRect().top;
    if (top !== undefined && text.getBoundingClientRect().bottom - top > innerHeight) {
      this.#rows = rows;
      this.redraw();
    } else if (top !== undefined && top < 0) scrollBy(0, top);
    text.scrollIntoView({ block: "nearest" });
  }

  /** The copy must be redrawn whenever the table's marks or vocabulary change. */
  redraw() {
    this.element.replaceChildren();
    if (!this.#rows.length) return;
    const copy = /** @type {HTMLTableElement} */ (this.guessTable.table.cloneNode(true));
    for (const [index, row] of [...copy.tBodies[0].rows].entries()) {
      if (!this.#rows.includes(index + 1)) row.remove();
    }
    this.element.append(copy);
  }
}
