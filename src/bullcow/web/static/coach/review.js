// The review of a finished game: the moments that mattered, and then the figures.

/** @import { Mistake, Review, ReviewedGuess } from "../game/types.js" */

import { vocabulary } from "../board/vocabulary.js";
import { formatNumber, formatSigned } from "../text/formats.js";
import { t } from "../text/messages.js";
import { h, withShare } from "../ui/dom.js";
import { foldedStepList } from "./argument.js";

/** @param {Review} review */
export function reviewElements({ rules, well_done, mistakes, rows, known_after, solution, summary }) {
  const key = [
    [t("Probe"), t("a guess that cannot win, played to learn more")],
    [t("Loss"), t("about how many guesses this one cost, against the solver’s choice")],
    [t("Luck"), t("about how many guesses its score saved, against an average score")],
  ].map(([term, meaning]) => h("div", {}, h("dt", {}, term), h("dd", {}, meaning)));
  return [
    h("ul", { class: "moments" }, h("li", { class: "good" }, well_done), mistakes.map(mistakeItem)),
    h("h2", {}, t("Guess by guess")),
    h("p", {}, summary),
    h("dl", { class: "key quiet" }, key),
    h(
      "ol",
      { class: rules.digits > 6 ? "verdicts long" : "verdicts" },
      rows.map((row, index) => guessItem(row, index + 1, rows[0].before)),
    ),
    solution.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, t("The number could be known after row {row}", { row: known_after ?? 0 })),
        foldedStepList(solution),
      ),
  ];
}

/** @param {Mistake} mistake */
function mistakeItem({ text, lesson, lesson_title }) {
  const link = h("a", { href: `/learn/${lesson}` }, t("Practise it: {lesson}", { lesson: lesson_title }));
  return h("li", {}, text, h("div", {}, link));
}

/**
 * @param {ReviewedGuess} row
 * @param {number} number
 * @param {number} atStart how many numbers the rules allow
 */
function guessItem(row, number, atStart) {
  const played = h("p", {}, number, h("span", { class: "code" }, row.guess), " ", vocabulary().describe(row));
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
    h("div", {}, played, h("p", {}, row.remark), h("p", { class: "quiet" }, figures)),
    h(
      "div",
      {},
      h("p", { class: "quiet" }, left),
      withShare(h("div", { class: "bar" }), Math.log(row.after) / Math.log(atStart)),
    ),
  );
}
