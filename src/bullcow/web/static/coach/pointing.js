// Highlights for the rows, digits and cells that a line of the coach is about.

/** @import { GuessTable } from "../board/guess-table.js" */
/** @import { Notepad } from "../board/input/notepad.js" */
/** @import { Line } from "../game/types.js" */

/**
 * @param {Pick<Line, "rows" | "marks">} line one with no rows has its digits marked in all of them
 * @param {GuessTable} table
 * @param {Notepad} [notepad]
 */
export function pointAt({ rows = [], marks = [] }, table, notepad) {
  /** @param {string | null} digit @param {number | null} position */
  const has = (digit, position) => marks.some((mark) => mark.digit === digit && mark.position === position);
  table.highlight(rows);
  for (const row of table.body.rows) {
    const isCited = !rows.length || rows.includes(row.sectionRowIndex + 1);
    for (const [index, digit] of [...row.querySelectorAll(".code span")].entries()) {
      const isMarked = has(digit.textContent, null) || has(digit.textContent, index + 1);
      digit.toggleAttribute("data-pointed", isCited && isMarked);
    }
  }
  for (const [position, row] of [...(notepad?.table.rows ?? [])].entries()) {
    for (const button of row.querySelectorAll("button")) {
      button.toggleAttribute("data-pointed", has(button.textContent, position || null));
    }
  }
}
