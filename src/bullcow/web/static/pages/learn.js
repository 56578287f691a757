// /learn: the list of lessons. /learn/NAME: one lesson, with its worked example and its drills.

/** @import { Lesson, Progress } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { Argument } from "../coach/argument.js";
import { CitedRows } from "../coach/cited-rows.js";
import { pointAt } from "../coach/pointing.js";
import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { Drills, progressMarks } from "../learn/drills.js";
import { saveDrills, unsavedDrills } from "../learn/unsaved.js";
import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { here } from "../ui/navigation.js";
import { duringVisit } from "../visit.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const name = here().pathname.split("/")[2];
  const [progress, lesson] = await Promise.all([
    client.lessonProgress(),
    name ? client.lesson(name) : null,
    loadStyles("coach/coach.css"),
    loadStyles("learn/learn.css"),
  ]);
  main.classList.add("learn");
  if (lesson) return showLesson(main, lesson, progress);
  const [list, problem] = [h("ol", { class: "lessons" }, progress.map(lessonItem)), errorLine()];
  const refresh = async () =>
    setChildren(list, ((await saveDrills()) ?? (await client.lessonProgress())).map(lessonItem));
  if (Object.keys(unsavedDrills()).length) loadShowingError(problem, refresh);
  // The browser can bring the page back as it was left, from before a lesson was passed.
  addEventListener(
    "pageshow",
    (event) => event.persisted && loadShowingError(problem, refresh),
    duringVisit(),
  );
  setTitle(t("learn"));
  setChildren(
    main,
    h("h1", {}, t("Learn")),
    h(
      "p",
      {},
      t("Each lesson has one idea, a worked example, and drills. Get three drills right to pass it."),
    ),
    list,
    problem,
  );
}

/** @param {Progress} progress */
function lessonItem(progress) {
  return h(
    "li",
    {},
    h("div", {}, h("a", { href: `/learn/${progress.name}` }, progress.title), progressMarks(progress)),
  );
}

/**
 * @param {HTMLElement} main
 * @param {Lesson} lesson
 * @param {Progress[]} all
 */
function showLesson(main, lesson, all) {
  const index = all.findIndex((each) => each.name === lesson.name);
  const drills = new Drills(all[index], all[index + 1]);
  setTitle(lesson.title);
  setChildren(
    main,
    h("p", {}, h("a", { href: "/learn" }, t("← All lessons"))),
    h("h1", {}, t("Lesson {number}: {title}", { number: index + 1, title: lesson.title })),
    lesson.idea.map((paragraph) => h("p", {}, paragraph)),
    example(lesson, () => drills.title.focus()),
    drills.element,
  );
  drills.start();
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
