// What the recent games show: whether the player is improving, and the habit to work on.

/** @import { Insight, NamedHabit } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import * as historyClient from "../game/clients/history.js";
import { t } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";

/** The two answers that History leads with. */
export function insightForHistory() {
  return insightSection(({ improving_text, habit, habit_text }) => [
    h("h2", {}, t("Are you improving?")),
    h("p", {}, improving_text),
    h("h2", {}, t("What to work on")),
    habit ? h("p", {}, h("b", {}, habit.title), h("br"), habit_text) : h("p", {}, habit_text),
    ...(habit ? habitElements(habit) : []),
  ]);
}

/** The habit alone, folded, so that the lessons stay in sight and do not move when it arrives. */
export function habitForLearn() {
  return insightSection(({ habit, habit_text }) => {
    const title = (/** @type {HTMLElement | string} */ text) => [t("What to work on"), h("br"), text];
    if (!habit) return [h("p", { class: "habit" }, title(habit_text))];
    const summary = h("summary", {}, title(h("b", {}, habit.title)));
    return [h("details", { class: "habit" }, summary, h("p", {}, habit_text), habitElements(habit))];
  });
}

/**
 * Resolves once what is known already is drawn. Games that are new to the coach are judged afterwards.
 * @param {(insight: Insight) => import("../ui/dom.js").Child[]} elementsOf
 */
async function insightSection(elementsOf) {
  const [content, problem] = [h("div"), errorLine()];
  const section = h("section", { class: "insight" }, content, problem);
  let drawn = "";
  /** @param {Insight} insight */
  const draw = ({ unjudged, ...shown }) => {
    if (drawn !== JSON.stringify(shown))
      setChildren(content, shown.games > 0 && elementsOf({ unjudged, ...shown }));
    drawn = JSON.stringify(shown);
    return unjudged;
  };
  await loadShowingError(problem, async () => {
    const [known] = await Promise.all([historyClient.insight(), loadStyles("history/insight.css")]);
    let unjudged = draw(known);
    // The count stops falling where nothing can be saved.
    loadShowingError(problem, async () => {
      for (let before = Infinity; unjudged > 0 && unjudged < before; ) {
        before = unjudged;
        unjudged = draw(await historyClient.judgeMore());
      }
    });
  });
  return section;
}

/** @param {NamedHabit} habit */
function habitElements({ advice, lesson, lesson_title, example }) {
  const table = new GuessTable(t("An example from your games"));
  table.show(example.rows);
  table.highlight([example.rows.length]);
  return [
    h("p", {}, advice),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button primary", href: "/practice" }, t("Practise it")),
      h("a", { href: `/learn/${lesson}` }, t("Lesson: {title}", { title: lesson_title })),
    ),
    h("h3", {}, t("An example from your games")),
    table.element,
    h("p", {}, example.text, " ", h("a", { href: `/review/${example.game}` }, t("Review that game"))),
  ];
}
