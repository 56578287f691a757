// The parts of a worksheet, each of which starts a printed page.

/** @import { PuzzleView, WorkedPuzzle } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import { Notepad } from "../board/input/notepad.js";
import { onVocabularyChange, vocabulary, vocabularyChooser } from "../board/vocabulary.js";
import { stepList } from "../coach/argument.js";
import * as puzzleClient from "../game/clients/puzzles.js";
import { ruleSet } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { labels, sentences } from "../text/formats.js";
import { t, tContext } from "../text/messages.js";
import { h, inlineField } from "../ui/dom.js";
import { form } from "../ui/forms.js";

const LEVELS = {
  easy: tContext("puzzle level", "easy"),
  medium: tContext("puzzle level", "medium"),
  hard: tContext("puzzle level", "hard"),
};

/**
 * @param {PuzzleView[]} puzzles
 * @param {WorkedPuzzle} example
 * @param {{ isOnScreen: boolean }} options whether the puzzles can be solved here, as well as printed
 */
export function puzzlePages(puzzles, example, { isOnScreen }) {
  const instructions = h("p");
  const showInstructions = () => {
    const legend = vocabulary().columns.map(({ mark, title }) => columnMeaning(mark, title));
    const task = t("Find the one number that fits all the rows. Use the grid to cross digits out.");
    instructions.textContent = sentences(task, ruleSet(example.puzzle.rules).summary, ...legend);
  };
  onVocabularyChange(showInstructions);
  showInstructions();
  const table = new GuessTable(t("An example"));
  table.show(example.puzzle.clues);
  const answer = h("p", {}, h("b", {}, t("The answer is {number}.", { number: example.solution })));
  return h(
    "section",
    { class: "sheet" },
    h(
      "div",
      { class: "sheet-top" },
      h(isOnScreen ? "h1" : "h2", {}, t("Bulls and Cows")),
      h("p", { class: isOnScreen ? "name-line only-printed" : "name-line" }, t("Name:")),
    ),
    instructions,
    isOnScreen && h("div", { class: "unprinted" }, vocabularyChooser()),
    h("h2", {}, t("An example")),
    h("div", { class: "example" }, table.element, h("div", {}, stepList(example.steps), answer)),
    puzzles.map((puzzle, index) => puzzleItem(puzzle, index + 1, isOnScreen)),
  );
}

/**
 * @param {PuzzleView} puzzle
 * @param {number} number
 * @param {boolean} isOnScreen
 */
function puzzleItem({ rules, clues, level, link }, number, isOnScreen) {
  const title = t("Puzzle {number}", { number });
  const table = new GuessTable(title);
  table.show(clues);
  const notepad = new Notepad((notes) => table.mark(notes.digits));
  notepad.reset(ruleSet(rules), `sheet:${link}`);
  notepad.table.removeAttribute("aria-labelledby");
  notepad.table.setAttribute("aria-label", t("Grid for puzzle {number}", { number }));
  const boxes = h(
    "p",
    { class: isOnScreen ? "boxes only-printed" : "boxes" },
    tContext("label of the boxes to write in", "Answer"),
    " ",
    Array.from({ length: rules.digits }, () => h("span")),
  );
  return h(
    "div",
    { class: "puzzle" },
    h("h2", {}, title, " ", h("small", { class: "quiet" }, level && LEVELS[level])),
    table.element,
    h("div", {}, h("div", { class: "notepad" }, notepad.table), boxes, isOnScreen && answerForm(link, table)),
  );
}

/**
 * @param {string} link
 * @param {GuessTable} table
 */
function answerForm(link, table) {
  const input = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", size: 7 });
  const verdict = h("p", { role: "status" });
  input.value = readStored(`draft:sheet:${link}`) ?? "";
  input.addEventListener("input", () => {
    writeStored(`draft:sheet:${link}`, input.value || null);
    verdict.textContent = "";
  });
  const check = async () => {
    const { broken } = await puzzleClient.answerPuzzle(link, input.value);
    table.highlight(broken ? [broken.row] : []);
    verdict.textContent = broken?.text ?? t("Digitally correct!");
    verdict.scrollIntoView({ block: "nearest" });
  };
  const field = inlineField(t("Your answer"), input);
  return h("div", { class: "answer unprinted" }, form(t("Check"), check, field), verdict);
}

/** @param {WorkedPuzzle[]} puzzles */
export function answerKey(puzzles) {
  const answers = puzzles.map(({ solution }, index) =>
    t("{number}: {solution}", { number: index + 1, solution }).replace(" ", "\u00a0"),
  );
  return h("section", { class: "answer-key" }, h("h2", {}, t("Answer key")), h("p", {}, labels(...answers)));
}

/** @param {WorkedPuzzle[]} puzzles */
export function solutionPages(puzzles) {
  const solutions = puzzles.flatMap(({ solution, steps }, index) => [
    h("h3", {}, t("Puzzle {number}: {solution}", { number: index + 1, solution })),
    stepList(steps),
  ]);
  return h(
    "section",
    { class: "solutions" },
    h("h2", {}, t("Solutions")),
    h("div", { class: "worked" }, solutions),
  );
}

/**
 * @param {"bull" | "cow" | "both"} mark
 * @param {string} column its title
 */
function columnMeaning(mark, column) {
  if (mark === "bull") return t("{column}: right digits in the right place.", { column });
  if (mark === "cow") return t("{column}: right digits in a wrong place.", { column });
  return t("{column}: right digits, wherever they stand.", { column });
}
