// One lesson: its idea, its worked example, and its drills.

/** @import { Lesson } from "../game/types.js" */
/** @import { Drills } from "./drills.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { Argument } from "../coach/argument.js";
import { CitedRows } from "../coach/cited-rows.js";
import { pointAt } from "../coach/pointing.js";
import { ruleSet } from "../game/settings.js";
import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";

/** @param {Lesson} lesson @param {Drills} drills */
export function lessonElements(lesson, drills) {
  return [
    ...lesson.idea.map((paragraph) => h("p", {}, paragraph)),
    example(lesson, () => drills.title.focus()),
    drills.element,
  ];
}

/**
 * @param {Lesson} lesson
 * @param {() => void} toDrills
 */
function example({ rules, clues, example: lines }, toDrills) {
  const table = new GuessTable(t("Clues"));
  table.show(clues);
  const cited = new CitedRows(table);
  const argument = new Argument(lines, (line) => {
    pointAt(line, table);
    cited.redraw();
  });
  const onclick = () => {
    if (!argument.hasMore) return toDrills();
    argument.showNext();
    next.textContent = argument.hasMore ? t("And then?") : t("Now you try");
    cited.showWith(
      clues.map((_, index) => index + 1),
      text,
    );
  };
  const next = h("button", { class: "primary", onclick }, t("Show me"));
  const text = h(
    "div",
    {},
    cited.element,
    h("div", { "aria-live": "polite" }, argument.element),
    h("div", { class: "buttons" }, next),
  );
  return h(
    "section",
    {},
    h("h2", {}, t("An example")),
    h("p", { class: "rules-line" }, ruleSet(rules).summary),
    vocabularyChooser(),
    table.element,
    text,
  );
}
