// One item of a homework, on the board that the rest of the game has for it.

/** @import { Screen } from "../board/screen.js" */
/** @import { PupilsWork } from "../game/types.js" */

import { Board } from "../board/board.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { showEnding } from "../ending/ending.js";
import * as client from "../game/client.js";
import * as homeworkClient from "../game/clients/homework.js";
import * as lessonClient from "../game/clients/lessons.js";
import { ruleSet } from "../game/settings.js";
import { Drills } from "../learn/drills.js";
import { lessonElements } from "../learn/lesson.js";
import { PuzzleBoard } from "../puzzle/board.js";
import { t } from "../text/messages.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { placeOf } from "./places.js";

/** @param {HTMLElement} main @param {PupilsWork} work @param {number} index */
export function showItem(main, { pupil, items }, index) {
  const { kind, title } = items[index];
  setTitle(title);
  return { number: showNumber, puzzle: showPuzzle, lesson: showLesson }[kind](main, { pupil, index }, title);
}

/** @param {HTMLElement} main @param {homeworkClient.PupilsItem} item @param {string} title */
async function showNumber(main, item, title) {
  const [view] = await Promise.all([homeworkClient.board(item), loadStyles("ending/ending.css")]);
  const back = wayBack(item);
  const board = new Board({
    onView: ({ you }) => back.show(you?.status !== "playing"),
    // A pupil would take sharing a win for handing it in.
    showEnding: async (ended, isNews) => showEnding(ended, isNews, { isShareable: false }),
  });
  showScreen(main, board.screen, title, back.element);
  board.show(view);
  client.follow(view, (pushed) => board.show(pushed));
  board.entry.focus();
}

/** @param {HTMLElement} main @param {homeworkClient.PupilsItem} item @param {string} title */
async function showPuzzle(main, item, title) {
  const styles = ["coach/coach.css", "ending/ending.css", "puzzle/puzzle.css"].map(loadStyles);
  let [{ puzzle, progress }] = await Promise.all([homeworkClient.puzzle(item), ...styles]);
  const back = wayBack(item);
  const board = new PuzzleBoard(errorLine(), back.show);
  const { screen } = board;
  const rulesLine = () => h("p", { class: "rules-line" }, ruleSet(puzzle.rules).summary);
  screen.spare.append(rulesLine());
  screen.actions.append(board.solutionButton);
  screen.options.prepend(h("div", { class: "narrow-only" }, rulesLine()), vocabularyChooser());
  showScreen(main, screen, title, back.element);
  board.show(puzzle, {
    key: `homework:${item.pupil}:${item.index}`,
    progress: () => progress,
    async answer(text) {
      const recorded = await homeworkClient.answer(item, text);
      progress = recorded.progress;
      return recorded.checked;
    },
    async hint(known) {
      const text = t("Your teacher will see that you used hints.");
      const question = { title: t("Take a hint?"), text, yes: t("Yes, show it"), no: t("Keep trying") };
      if (!progress.hinted && !(await askToConfirm(question))) return null;
      const hint = await homeworkClient.hint({ ...item, ...known });
      progress = { ...progress, hinted: true };
      return hint;
    },
    async solution() {
      const text = t("This ends the puzzle, and your teacher will see that you looked.");
      const question = { title: t("Show the solution?"), text, yes: t("Yes, show it"), no: t("Keep trying") };
      if (!progress.ending && !(await askToConfirm(question))) return null;
      const seen = await homeworkClient.solution(item);
      progress = seen.progress;
      return seen.worked;
    },
  });
  board.focus();
}

/** @param {HTMLElement} main @param {homeworkClient.PupilsItem} item @param {string} title */
async function showLesson(main, item, title) {
  const styles = ["coach/coach.css", "learn/learn.css"].map(loadStyles);
  const [progress] = await Promise.all([homeworkClient.reachDrills(item, 0), ...styles]);
  const lesson = await lessonClient.lesson(progress.name);
  const href = placeOf(item.pupil);
  let reached = progress.drills;
  const drills = new Drills(progress, h("a", { href }, t("Back to the list")), {
    count: (saved) => {
      reached = Math.max(reached, saved) + 1;
    },
    save: () => homeworkClient.reachDrills(item, reached),
  });
  main.classList.add("learn");
  setChildren(
    main,
    h("p", {}, h("a", { href }, t("← Back to the list"))),
    h("h1", {}, title),
    lessonElements(lesson, drills),
  );
  drills.start();
}

/** @param {HTMLElement} main @param {Screen} screen @param {string} title @param {HTMLElement} back */
function showScreen(main, screen, title, back) {
  screen.setName(title);
  screen.top.append(h("h1", {}, title));
  screen.actions.append(back);
  setChildren(main, screen.element);
  screen.fillWindow();
}

/** It is small beside a board's other actions, and the main button once the item is over. @param {homeworkClient.PupilsItem} item */
function wayBack({ pupil }) {
  const element = h("a", { class: "button way-back", href: placeOf(pupil) });
  const show = (/** @type {boolean} */ isOver) => {
    element.textContent = isOver ? t("Back to the list") : t("List");
    element.classList.toggle("primary", isOver);
  };
  return { element, show };
}
