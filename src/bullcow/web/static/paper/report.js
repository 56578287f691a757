// What the checker found on one board of a paper game.

/** @import { Child } from "../ui/dom.js" */
/** @import { BoardReport, Correction, PaperReport, Row, Suggestion } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabulary } from "../board/vocabulary.js";
import { Argument, foldedStepList } from "../coach/argument.js";
import { CitedRows } from "../coach/cited-rows.js";
import { pointAt } from "../coach/pointing.js";
import { reviewElement } from "../coach/review.js";
import { ruleSet } from "../game/settings.js";
import { t, tContext, tPlural } from "../text/messages.js";
import { h } from "../ui/dom.js";

/**
 * The verdict on the whole game, or the question of how to read it.
 * @param {PaperReport} report
 * @param {string} source says what was checked
 */
export function overview({ boards, question, winner, notes }, source) {
  const agree = boards.every(({ check }) => check.consistent);
  const verdict = agree ? t("The scores agree") : t("Something is off");
  const rules = new Set(
    boards.map(({ check }) => t("{rules}.", { rules: ruleSet(check.rules).title_with_length })),
  );
  return [
    h("h2", { tabindex: "-1" }, boards.length ? verdict : t("Is this what it says?")),
    question && h("p", {}, question, " ", t("If the table is right, check it.")),
    winner && h("p", { class: "winner" }, winner),
    h(
      "p",
      { class: "quiet" },
      [source, ...rules, ...notes].flatMap((line) => [line, " "]),
    ),
  ];
}

/**
 * The findings, worded in the current vocabulary.
 * @param {BoardReport} report
 */
export function findings({ check }) {
  const wrong = check.corrections.map((right) =>
    wrongScore(check.clues[right.row - 1], right, check.secret ?? ""),
  );
  return [...check.findings, ...wrong].map((line) => h("p", {}, line));
}

/** The hints and the review, folded. @param {BoardReport} report */
export function coaching({ check, steps, advice, review, no_review: noReview }) {
  const fold = (/** @type {Child} */ title, /** @type {Child | Child[]} */ content) =>
    h("details", { class: "explanations" }, h("summary", {}, title), content);
  const title = tPlural("Hints: {count} step and a guess", "Hints: {count} steps and a guess", steps.length);
  return [
    advice && fold(title, h("div", { class: "coach" }, hints(check.clues, steps), suggestion(advice))),
    review && fold(tContext("heading", "Review"), reviewElement(review)),
    noReview && h("p", { class: "quiet" }, noReview),
  ];
}

/** @param {Suggestion} advice */
function suggestion({ text, lines }) {
  return h("details", {}, h("summary", {}, text), new Argument(lines).showAll().element);
}

/** @param {Row[]} clues @param {BoardReport["steps"]} steps */
function hints(clues, steps) {
  const guessTable = new GuessTable(t("The rows that the hints speak of"));
  guessTable.show(clues);
  const cited = new CitedRows(guessTable);
  const list = foldedStepList(steps, (line) => {
    pointAt(line, guessTable);
    cited.redraw();
  });
  // The steps can be far below the table, so a copy of the rows that an open step cites stays above it.
  list.addEventListener(
    "toggle",
    ({ target }) => {
      if (!(target instanceof HTMLDetailsElement && target.open)) return;
      target.querySelector("summary")?.after(cited.element);
      cited.showWith(steps[/** @type {HTMLLIElement} */ (target.parentElement).value - 1].rows, target);
    },
    true,
  );
  return [guessTable.element, list];
}

/**
 * @param {Row} written
 * @param {Correction} right
 * @param {string} secret
 */
function wrongScore(written, right, secret) {
  const { describe } = vocabulary();
  return t("Row {row} is scored wrongly: it says {written}. Against {secret}, {guess} earns {score}.", {
    row: right.row,
    written: describe(written),
    secret,
    guess: written.guess,
    score: describe(right),
  });
}
