// /learn: the list of lessons. /learn/NAME: one lesson, with its worked example and its drills.

/** @import { Lesson, Progress } from "../game/types.js" */

import * as lessonClient from "../game/clients/lessons.js";
import { habitForLearn } from "../history/insight.js";
import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { here } from "../ui/navigation.js";
import { duringVisit } from "../visit.js";
import { Drills, progressMarks } from "./drills.js";
import { lessonElements } from "./lesson.js";
import { ownTally, saveDrills, unsavedDrills } from "./unsaved.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const name = here().pathname.split("/")[2];
  const [progress, lesson] = await Promise.all([
    lessonClient.lessonProgress(),
    name ? lessonClient.lesson(name) : null,
    loadStyles("coach/coach.css"),
    loadStyles("learn/learn.css"),
  ]);
  main.classList.add("learn");
  if (lesson) return showLesson(main, lesson, progress);
  const [list, problem] = [h("ol", { class: "lessons" }, progress.map(lessonItem)), errorLine()];
  const refresh = async () =>
    setChildren(list, ((await saveDrills()) ?? (await lessonClient.lessonProgress())).map(lessonItem));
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
    await habitForLearn(),
    h(
      "p",
      { class: "buttons" },
      h("a", { class: "button", href: "/practice" }, t("Practice")),
      h("span", { class: "quiet" }, t("Five short positions, chosen for you.")),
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
  const next = all[index + 1];
  const onward = next
    ? h("a", { href: `/learn/${next.name}` }, t("Next lesson: {title}", { title: next.title }))
    : h("a", { href: "/" }, t("Play a game"));
  const drills = new Drills(all[index], onward, ownTally(lesson.name));
  setTitle(lesson.title);
  setChildren(
    main,
    h("p", {}, h("a", { href: "/learn" }, t("← All lessons"))),
    h("h1", {}, t("Lesson {number}: {title}", { number: index + 1, title: lesson.title })),
    lessonElements(lesson, drills),
  );
  drills.start();
}
