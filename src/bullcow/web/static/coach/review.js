// What the coach sends, and how an argument, a bar and a review are drawn.

/** @import { Clue, Rules } from "../game/types.js" */

/**
 * @typedef {{ kind: string, digit: string, position: number | null }} Claim
 * @typedef {{ rows: number[], fact: string, argument: string[], claims: Claim[] }} Lesson
 * @typedef {{ remaining: number, text: string }} Advice
 * @typedef {Clue & { before: number, after: number, best: string, loss: number, luck: number }} Verdict
 *
 * @typedef {object} Review
 * @property {Rules} rules
 * @property {Verdict[]} rows
 * @property {string[]} remarks
 * @property {number | null} known_after
 * @property {Lesson | null} solution
 * @property {string} summary
 */

import { vocabulary } from "../board/vocabulary.js";
import { h } from "../ui/dom.js";

/** @param {string[]} lines one that starts with a space stands under a "suppose" */
export function argumentList(lines) {
  const items = lines.map((line) => h("li", { class: line.startsWith(" ") && "supposed" }, line.trim()));
  return h("ol", { class: "argument" }, items);
}

/**
 * Set through the style object, which the content security policy allows.
 * @template {HTMLElement} Shaded
 * @param {Shaded} element
 * @param {number} share from 0 to 1
 */
export function withShare(element, share) {
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/** @param {Review} review */
export function reviewElements({ rules, rows, remarks, known_after, solution, summary }) {
  const count = (/** @type {number} */ number) => number.toLocaleString("en");
  const verdicts = rows.map((row, index) => {
    const luck = `${row.luck < 0 ? "−" : "+"}${Math.abs(row.luck).toFixed(2)}`;
    const played = h(
      "p",
      {},
      index + 1,
      h("span", { class: "code" }, row.guess),
      " ",
      vocabulary().describe(row),
    );
    const figures = `Solver: ${row.best} · loss ≈ ${row.loss.toFixed(2)} · luck ≈ ${luck}`;
    return h(
      "li",
      { class: rules.digits > 6 && "long" },
      h("div", {}, played, h("p", {}, remarks[index]), h("p", { class: "quiet" }, figures)),
      h(
        "div",
        {},
        h("p", { class: "quiet" }, `${count(row.before)} → ${count(row.after)} left`),
        withShare(h("div", { class: "bar" }), Math.log(row.after) / Math.log(rows[0].before)),
      ),
    );
  });
  const key =
    "Loss and luck are estimates, in guesses. Loss is what a guess costs against the solver’s, whatever the " +
    "answer. Luck is what its answer saved. The bars show the numbers left, on a logarithmic scale.";
  return [
    h("p", {}, h("b", {}, summary)),
    h("ol", { class: "verdicts" }, verdicts),
    h("p", { class: "quiet" }, key),
    solution && h("h2", {}, `The number could be known after row ${known_after}`),
    solution && argumentList(solution.argument),
  ];
}
