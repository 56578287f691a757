// A sheet of puzzles to print, with the solutions on a page of their own.

/** @import { PuzzleView } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import { onVocabularyChange, vocabulary, vocabularyChooser } from "../board/vocabulary.js";
import { argumentList } from "../coach/argument.js";
import * as client from "../game/client.js";
import { ruleSet, settings } from "../game/settings.js";
import { sentences } from "../text/formats.js";
import { t, tContext } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";

const PUZZLES_ON_A_SHEET = 6;
/** @type {Record<NonNullable<PuzzleView["level"]>, string>} */
const HEADINGS = {
  easy: t("Bulls and Cows: easy puzzles"),
  medium: t("Bulls and Cows: medium puzzles"),
  hard: t("Bulls and Cows: hard puzzles"),
};

/** @param {HTMLElement} main */
export async function show(main) {
  const query = new URLSearchParams(location.search);
  const rules = {
    name: query.get("name") ?? settings.default_rules.name,
    digits: Number(query.get("digits") ?? settings.default_rules.digits),
  };
  const level = /** @type {keyof typeof HEADINGS} */ (query.get("level") ?? "easy");
  const seed = query.get("seed");
  await Promise.all([loadStyles("coach/coach.css"), loadStyles("pages/worksheet.css")]);
  setTitle(t("puzzle sheet"));
  setChildren(main, h("h1", {}, t("Making puzzles…")));
  const [puzzles, solutions] = [h("div", { class: "puzzles" }), h("div", { class: "worked" })];
  for (let number = 1; number <= PUZZLES_ON_A_SHEET; number++) {
    const puzzle = await client.newPuzzle(rules, { level, seed, number });
    const found = await client.puzzleSolution(puzzle.link);
    const title = t("Puzzle {number}", { number });
    const guessTable = new GuessTable(title);
    guessTable.show(puzzle.clues);
    const boxes = h(
      "p",
      { class: "boxes" },
      tContext("label of the boxes to write in", "Answer"),
      " ",
      [...found.solution].map(() => h("span")),
    );
    puzzles.append(h("div", {}, h("h2", {}, title), guessTable.element, boxes));
    solutions.append(
      h("h3", {}, t("Puzzle {number}: {solution}", { number, solution: found.solution })),
      argumentList(found.argument),
    );
  }
  const instructions = h("p");
  const showInstructions = () => {
    const legend = vocabulary().columns.map(({ mark, title }) => columnMeaning(mark, title));
    const task = t("Find the one number that fits all the rows.");
    instructions.textContent = sentences(task, ruleSet(rules).summary, ...legend);
  };
  onVocabularyChange(showInstructions);
  showInstructions();
  setChildren(
    main,
    h(
      "p",
      { class: "buttons unprinted" },
      h("button", { class: "primary", onclick: () => print() }, t("Print")),
    ),
    h("h1", {}, HEADINGS[level]),
    instructions,
    h("div", { class: "unprinted" }, vocabularyChooser()),
    puzzles,
    h("section", { class: "solutions" }, h("h2", {}, t("Solutions")), solutions),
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
