// What the checker found in a paper game.

/** @import { Child } from "../ui/dom.js" */
/** @import { Correction, PaperReport, Row } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabulary } from "../board/vocabulary.js";
import { foldedStepList } from "../coach/argument.js";
import { CitedRows } from "../coach/cited-rows.js";
import { pointAt } from "../coach/pointing.js";
import { reviewElements } from "../coach/review.js";
import { ruleSet } from "../game/settings.js";
import { t, tContext, tPlural } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";

/**
 * @param {PaperReport} report
 * @param {HTMLElement} scoresAs the vocabulary's switch
 * @returns its elements, and a function that puts their scores into the vocabulary of the moment
 */
export function drawReport({ check, secret, other_findings, steps, advice, review }, scoresAs) {
  const [wrongScores, reviewed] = [h("div"), h("div")];
  /** @type {unknown} */
  let wordedIn;
  const reword = () => {
    if (wordedIn === vocabulary()) return;
    wordedIn = vocabulary();
    const lines = check.corrections.map((right) =>
      wrongScore(check.clues[right.row - 1], right, secret ?? ""),
    );
    setChildren(
      wrongScores,
      lines.map((line) => h("p", {}, line)),
    );
    setChildren(reviewed, review && reviewElements(review));
  };
  reword();
  const guessTable = new GuessTable();
  guessTable.show(check.clues);
  guessTable.highlight(check.suspects);
  const fold = (/** @type {Child} */ title, /** @type {Child | Child[]} */ content) =>
    h("details", { class: "explanations" }, h("summary", {}, title), content);
  const found = h(
    "div",
    {},
    h("h2", { tabindex: "-1" }, check.consistent ? t("The scores agree") : t("Something is off")),
    other_findings.map((line) => h("p", {}, line)),
    wrongScores,
    [t("{rules}.", { rules: ruleSet(check.rules).title_with_length }), ...check.notes].map((line) =>
      h("p", { class: "quiet" }, line),
    ),
  );
  const cited = new CitedRows(guessTable);
  const hints = foldedStepList(steps, (line) => {
    pointAt(line, guessTable);
    cited.redraw();
  });
  // The steps can be far below the table, so a copy of the rows that an open step cites stays above it.
  hints.addEventListener(
    "toggle",
    ({ target }) => {
      if (!(target instanceof HTMLDetailsElement && target.open)) return;
      target.querySelector("summary")?.after(cited.element);
      cited.showWith(steps[/** @type {HTMLLIElement} */ (target.parentElement).value - 1].rows, target);
    },
    true,
  );
  const elements = [
    found,
    scoresAs,
    guessTable.element,
    advice &&
      fold(
        tPlural("Hints: {count} step and a guess", "Hints: {count} steps and a guess", steps.length),
        h("div", { class: "coach" }, hints, h("p", {}, advice.text)),
      ),
    review && fold(tContext("heading", "Review"), reviewed),
  ];
  return { elements, reword };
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
