// A puzzle: a few clues, and one number that fits them. The address carries the clues.

import { GuessEntry } from "../board/guess-entry.js";
import { GuessTable } from "../board/guess-table.js";
import { Notepad } from "../board/notepad.js";
import { RulesChooser } from "../board/rules-chooser.js";
import { vocabulary, vocabularyChooser } from "../board/vocabulary.js";
import { argumentList } from "../coach/argument.js";
import * as client from "../game/client.js";
import { ruleSet, settings } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { sentences } from "../text/formats.js";
import { t, tContext } from "../text/messages.js";
import { announce, h, inlineField, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, runShowingError } from "../ui/errors.js";
import { copyButton, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const link = location.pathname.split("/")[2] ? location.pathname : readStored("puzzle");
  const first = link ? client.openPuzzle(link) : client.newPuzzle(settings.default_rules);
  let [puzzle, kinds] = await Promise.all([
    first,
    client.puzzleKinds(),
    loadStyles("ui/forms.css"),
    loadStyles("coach/coach.css"),
  ]);

  const chooser = new RulesChooser(undefined, (set) =>
    kinds.some(({ rules }) => rules.name === set.name && rules.digits === set.digits),
  );
  const level = h(
    "select",
    {},
    kinds[0].levels.map(({ value, title }) => h("option", { value }, title)),
  );
  const [rulesLine, ending, solution, problem] = [
    h("p", { class: "rules-line" }),
    h("div", { class: "ending" }),
    h("div"),
    errorLine(),
  ];
  const guessTable = new GuessTable(t("Clues"));
  const notepad = new Notepad((notes) => guessTable.mark(notes.digits));
  const entry = new GuessEntry(answer, { label: t("Your answer"), button: tContext("button", "Answer") });
  const address = h("input", { type: "text", readonly: true });
  const next = h("button", { onclick: () => runShowingError(problem, loadNewPuzzle) }, t("New puzzle"));
  const solutionButton = h(
    "button",
    { onclick: () => runShowingError(problem, showSolution) },
    t("Show the solution"),
  );
  const print = h("button", { class: "link", onclick: openWorksheet }, t("Print a sheet of puzzles"));

  function draw() {
    const rules = ruleSet(puzzle.rules);
    history.replaceState(null, "", puzzle.link);
    writeStored("puzzle", puzzle.link);
    address.value = location.href;
    chooser.rules = puzzle.rules;
    // A puzzle from an edited link may be beyond every level.
    level.value = puzzle.level ?? kinds[0].levels[kinds[0].levels.length - 1].value;
    rulesLine.textContent = sentences(rules.summary, t("One number fits all the rows."));
    guessTable.show(puzzle.clues);
    guessTable.highlight([]);
    entry.reset(rules, puzzle.link);
    notepad.reset(rules, puzzle.link);
    setChildren(solution);
    ending.hidden = true;
    entry.element.hidden = solutionButton.hidden = false;
    next.className = "";
    entry.focus();
  }

  async function loadNewPuzzle() {
    puzzle = await client.newPuzzle(chooser.rules, { level: level.value });
    draw();
    announce(t("A new puzzle."));
  }

  /** @param {string} text */
  async function answer(text) {
    const broken = await client.answerPuzzle(puzzle.link, text);
    guessTable.highlight(broken ? [broken.row] : []);
    if (broken) {
      const score = vocabulary().describe(broken.would);
      throw new Error(t("That breaks row {row}, which would score {score}.", { row: broken.row, score }));
    }
    finish(t("Digitally correct!"), t("That number fits every row."));
  }

  async function showSolution() {
    const found = await client.puzzleSolution(puzzle.link);
    if (ending.hidden)
      finish(t("The answer is {number}", { number: found.solution }), t("Here is one way to find it."));
    solutionButton.hidden = true;
    next.focus({ preventScroll: true });
    setChildren(solution, argumentList(found.argument));
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  function finish(title, text) {
    writeStored("puzzle", null);
    setChildren(ending, h("h2", {}, title), h("p", {}, text));
    announce(title);
    ending.hidden = false;
    entry.element.hidden = true;
    next.className = "primary";
    next.focus();
  }

  function openWorksheet() {
    const { name, digits } = chooser.rules;
    const seed = Math.random().toString(36).slice(2, 8);
    location.assign(
      `/worksheet?${new URLSearchParams({ name, digits: String(digits), level: level.value, seed })}`,
    );
  }

  chooser.element.append(inlineField(t("Level"), level));
  setTitle(t("puzzle"));
  setChildren(
    main,
    h("h1", {}, t("Puzzle")),
    rulesLine,
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        {},
        guessTable.element,
        entry.element,
        ending,
        solution,
        chooser.element,
        problem,
        h("div", { class: "buttons" }, next, solutionButton),
      ),
      h(
        "div",
        {},
        notepad.element,
        h("div", { class: "buttons" }, vocabularyChooser()),
        stackedField(t("Link to this puzzle"), address, "", copyButton(address)),
        print,
      ),
    ),
  );
  draw();
}
