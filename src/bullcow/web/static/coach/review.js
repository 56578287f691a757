// The review of a finished game.

/** @import { Review } from "../game/types.js" */

import { vocabulary } from "../board/vocabulary.js";
import { formatNumber, formatSigned } from "../text/formats.js";
import { t } from "../text/messages.js";
import { h, withShare } from "../ui/dom.js";
import { argumentList } from "./argument.js";

/** @param {Review} review */
export function reviewElements({ rules, rows, remarks, known_after, solution, summary }) {
  const verdicts = rows.map((row, index) => {
    const played = h(
      "p",
      {},
      index + 1,
      h("span", { class: "code" }, row.guess),
      " ",
      vocabulary().describe(row),
    );
    const figures = t("Solver: {guess} · loss ≈ {loss} · luck ≈ {luck}", {
      guess: row.best,
      loss: formatNumber(row.loss, 2),
      luck: formatSigned(row.luck),
    });
    const left = t("{before} → {after} left", {
      before: formatNumber(row.before),
      after: formatNumber(row.after),
    });
    return h(
      "li",
      { class: rules.digits > 6 && "long" },
      h("div", {}, played, h("p", {}, remarks[index]), h("p", { class: "quiet" }, figures)),
      h(
        "div",
        {},
        h("p", { class: "quiet" }, left),
        withShare(h("div", { class: "bar" }), Math.log(row.after) / Math.log(rows[0].before)),
      ),
    );
  });
  const legend = t(
    "Loss and luck are estimates, in guesses. Loss is what a guess costs against the solver’s, whatever the answer. Luck is what its answer saved. The bars show the numbers left, on a logarithmic scale.",
  );
  return [
    h("p", {}, h("b", {}, summary)),
    h("ol", { class: "verdicts" }, verdicts),
    h("p", { class: "quiet" }, legend),
    solution &&
      known_after !== null &&
      h("h2", {}, t("The number could be known after row {row}", { row: known_after })),
    solution && argumentList(solution.argument),
  ];
}
