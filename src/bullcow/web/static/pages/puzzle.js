// A puzzle: a few clues, and one number that fits them. The address carries the clues.

/** @import { Clue, Rules } from "../game/types.js" */
/** @typedef {{ rules: Rules, clues: Clue[], level: string | null, link: string }} Posed */

import { GuessEntry } from "../board/guess-entry.js";
import { GuessTable } from "../board/guess-table.js";
import { Notepad } from "../board/notepad.js";
import { RulesChooser, USUAL_RULES } from "../board/rules-chooser.js";
import { vocabulary, vocabularyChooser } from "../board/vocabulary.js";
import { argumentList } from "../coach/review.js";
import { call, ruleSet } from "../game/http.js";
import { readStored, writeStored } from "../storage.js";
import {
  announce,
  capital,
  errorLine,
  h,
  inlineField,
  loadStyles,
  runShowingError,
  setChildren,
  setTitle,
} from "../ui/dom.js";
import { copyButton, stackedField } from "../ui/forms.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const ask = (/** @type {string} */ route, /** @type {object} */ body) =>
    call("POST", `/page/puzzles/${route}`, body);
  const link = location.pathname.split("/")[2] ? location.pathname : readStored("puzzle");
  const first = link ? ask("open", { link }) : ask("new", { rules: USUAL_RULES });
  /** @type {[Posed, unknown, unknown]} */
  let [puzzle] = await Promise.all([first, loadStyles("ui/forms.css"), loadStyles("coach/coach.css")]);

  const offered = (/** @type {Rules} */ { name, digits }) =>
    ["conventional", "deranged"].includes(name) && digits >= 3 && digits <= 6;
  const chooser = new RulesChooser(undefined, offered);
  const level = h(
    "select",
    {},
    ["easy", "medium", "hard"].map((value) => h("option", { value }, capital(value))),
  );
  const [rulesLine, ending, worked, problem] = [
    h("p", { class: "rules-line" }),
    h("div", { class: "ending" }),
    h("div"),
    errorLine(),
  ];
  const guessTable = new GuessTable("Clues");
  const notepad = new Notepad((notes) => guessTable.mark(notes.digits));
  const entry = new GuessEntry(answer, { label: "Your answer", button: "Answer" });
  const address = h("input", { type: "text", readonly: true });
  const next = h("button", { onclick: () => runShowingError(problem, another) }, "New puzzle");
  const explain = h("button", { onclick: () => runShowingError(problem, showSolution) }, "Show the solution");
  const print = h("button", { class: "link", onclick: openWorksheet }, "Print a sheet of puzzles");

  function draw() {
    const rules = ruleSet(puzzle.rules);
    history.replaceState(null, "", puzzle.link);
    writeStored("puzzle", puzzle.link);
    address.value = location.href;
    chooser.rules = puzzle.rules;
    level.value = puzzle.level ?? "hard";
    rulesLine.textContent = `${rules.summary} One number fits all the rows.`;
    guessTable.show(puzzle.clues);
    guessTable.highlight([]);
    entry.reset(rules, puzzle.link);
    notepad.reset(rules, puzzle.link);
    setChildren(worked);
    ending.hidden = true;
    entry.element.hidden = explain.hidden = false;
    next.className = "";
    entry.focus();
  }

  async function another() {
    puzzle = await ask("new", { rules: chooser.rules, level: level.value });
    draw();
    announce("A new puzzle.");
  }

  /** @param {string} text */
  async function answer(text) {
    const broken = await ask("answer", { link: puzzle.link, answer: text });
    guessTable.highlight(broken ? [broken.row] : []);
    if (broken)
      throw new Error(
        `That breaks row ${broken.row}, which would score ${vocabulary().describe(broken.would)}.`,
      );
    finish("Digitally correct!", "That number fits every row.");
  }

  async function showSolution() {
    const found = await ask("solution", { link: puzzle.link });
    if (ending.hidden) finish(`The answer is ${found.solution}`, "Here is one way to find it.");
    explain.hidden = true;
    next.focus({ preventScroll: true });
    setChildren(worked, argumentList(found.argument));
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  function finish(title, text) {
    writeStored("puzzle", null);
    setChildren(ending, h("h2", {}, title), h("p", {}, text));
    announce(title);
    [ending.hidden, entry.element.hidden, next.className] = [false, true, "primary"];
    next.focus();
  }

  function openWorksheet() {
    const { name, digits } = chooser.rules;
    const seed = Math.random().toString(36).slice(2, 8);
    location.assign(
      `/worksheet?${new URLSearchParams({ name, digits: String(digits), level: level.value, seed })}`,
    );
  }

  chooser.element.append(inlineField("Level", level));
  setTitle("puzzle");
  setChildren(
    main,
    h("h1", {}, "Puzzle"),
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
        worked,
        chooser.element,
        problem,
        h("div", { class: "buttons" }, next, explain),
      ),
      h(
        "div",
        {},
        notepad.element,
        h("div", { class: "buttons" }, vocabularyChooser()),
        stackedField("Link to this puzzle", address, "", copyButton(address)),
        print,
      ),
    ),
  );
  draw();
}
