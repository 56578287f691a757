// One position: its rows, its question, and the reason for the answer. The rows stay in view beside the reason.

/** @import { Answer, Drill } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import { Argument } from "../coach/argument.js";
import { pointAt } from "../coach/pointing.js";
import { ruleSet } from "../game/settings.js";
import { questionElement } from "../learn/question.js";
import { t } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";

export const loadPositionStyles = () =>
  Promise.all(["coach/coach.css", "learn/learn.css", "practice/practice.css"].map(loadStyles));

/**
 * Only the first answer is reported. The others can still be pressed, to read their reasons.
 * @param {Drill} drill
 * @param {HTMLElement} onward is offered with the verdict
 * @param {(right: boolean) => void} [onAnswer]
 */
export function positionElement({ rules, clues, task, questions: [question] }, onward, onAnswer) {
  const table = new GuessTable(t("Clues"));
  table.show(clues);
  table.element.className = "position-rows";
  table.element.tabIndex = 0;
  const verdict = h("b", { role: "status" });
  const why = h("div", { class: "coach-text", tabindex: "0", "aria-live": "polite" });
  const reason = h(
    "div",
    { class: "coach reason unanswered" },
    h("div", { class: "verdict" }, verdict, onward),
    why,
  );

  /** @param {Answer} answer */
  function judge(answer) {
    const point = (/** @type {Answer["why"][number]} */ line) => {
      pointAt(line, table);
      table.body.querySelector(".highlighted")?.scrollIntoView({ block: "nearest" });
    };
    verdict.textContent = answer.verdict;
    setChildren(why, new Argument(answer.why, point).showAll().element);
    why.scrollTop = 0;
    point({
      ...answer.why[0],
      rows: answer.why.flatMap((line) => line.rows ?? []),
      marks: answer.why.flatMap((line) => line.marks ?? []).filter(({ digit }) => digit === question.subject),
    });
    if (!reason.classList.contains("unanswered")) return;
    reason.classList.remove("unanswered");
    onAnswer?.(answer.right);
  }

  const answers = questionElement(question, judge);
  answers.classList.toggle("numbers", !question.subject);
  return h(
    "div",
    { class: "position" },
    h("div", { class: "given" }, h("p", { class: "quiet" }, ruleSet(rules).summary), table.element),
    h("div", { class: "asked" }, h("p", { class: "task" }, task), answers, reason),
  );
}
