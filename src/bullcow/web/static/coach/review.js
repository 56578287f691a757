// The review of a finished game: the moments that mattered and the rows. The figures unfold on request.

/** @import { Mistake, Review, ReviewedGuess } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { GuessTable } from "../board/guess-table.js";
import { onVocabularyChange, vocabulary } from "../board/vocabulary.js";
import { formatNumber, formatSigned } from "../text/formats.js";
import { t, tContext } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, withShare } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { loadModule } from "../ui/loading.js";
import { foldedStepList } from "./argument.js";

/**
 * @param {Review} review
 * @param {Child} [chooser] of the vocabulary, if the page has none
 */
export function reviewElement(review, chooser) {
  const { rules, well_done, mistakes, rows, known_after, solution, summary } = review;
  const key = [
    [tContext("a kind of guess", "Test"), t("a guess that cannot win, played to learn more")],
    [t("Loss"), t("about how many guesses this one cost, against the solver’s choice")],
    [t("Luck"), t("about how many guesses its score saved, against an average score")],
  ].map(([term, meaning]) => h("div", {}, h("dt", {}, term), h("dd", {}, meaning)));
  const known = t("The number could be known after row {row}", { row: known_after ?? 0 });
  return h(
    "div",
    { class: "review" },
    h(
      "ul",
      { class: "moments" },
      h("li", { class: "good" }, well_done),
      mistakes.map((each) => mistakeItem(each, review)),
    ),
    rowsTable(review),
    fold(
      t("Skill and luck, guess by guess"),
      h("p", {}, summary),
      h("dl", { class: "key quiet" }, key),
      chooser,
      h("ol", { class: rules.digits > 6 ? "verdicts long" : "verdicts" }, guessItems(rows)),
    ),
    solution.length > 0 && fold(known, foldedStepList(solution)),
  );
}

/** @param {string} title @param {...Child} content */
function fold(title, ...content) {
  return h("details", {}, h("summary", {}, title), content);
}

/** Each row with how many numbers it left. The mistakes are highlighted. @param {Review} review */
function rowsTable({ rows, mistakes }) {
  const left = (/** @type {number} */ row) => {
    const { after } = rows[row - 1];
    const share = Math.log(after) / Math.log(rows[0].before);
    return withShare(h("div", { class: "left" }, formatNumber(after)), share);
  };
  const table = new GuessTable(t("Guess by guess"), "", left);
  table.actionTitle = t("Numbers left");
  table.redraw();
  table.show(rows);
  table.highlight(mistakes.map(({ row }) => row));
  table.element.className = "reviewed-rows";
  return table.element;
}

/** @param {Mistake} mistake @param {Review} review */
function mistakeItem({ row, text, lesson, lesson_title, habit_title }, review) {
  const link = h("a", { href: `/learn/${lesson}` }, t("Practise it: {lesson}", { lesson: lesson_title }));
  return h(
    "li",
    {},
    habit_title && h("b", { class: "habit" }, habit_title),
    text,
    " ",
    link,
    habit_title && tryAgainOffer(review, row),
  );
}

/** @param {Review} review @param {number} row a slip's */
function tryAgainOffer(review, row) {
  const problem = errorLine();
  const button = busyButton(t("Try it again"), problem, async () => {
    const { tryAgain } = await loadModule("practice/try-again.js");
    await tryAgain(review, row);
  });
  button.className = "link";
  return h("span", {}, " · ", button, problem);
}

/** @param {ReviewedGuess[]} rows */
function guessItems(rows) {
  const scores = rows.map(() => h("span"));
  const wordScores = () => {
    const { describe } = vocabulary();
    for (const [index, score] of scores.entries()) score.textContent = describe(rows[index]);
  };
  onVocabularyChange(wordScores);
  wordScores();
  return rows.map((row, index) => {
    const figures = t("Solver: {guess} · loss ≈ {loss} · luck ≈ {luck}", {
      guess: row.best,
      loss: formatNumber(row.loss, 2),
      luck: formatSigned(row.luck),
    });
    const left = t("Numbers left: {before} → {after}", {
      before: formatNumber(row.before),
      after: formatNumber(row.after),
    });
    return h(
      "li",
      {},
      h("p", {}, index + 1, h("span", { class: "code" }, row.guess), " ", scores[index]),
      h("p", {}, row.remark),
      h("p", { class: "quiet" }, left),
      h("p", { class: "quiet" }, figures),
    );
  });
}
