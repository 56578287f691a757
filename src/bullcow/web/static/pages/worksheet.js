// A sheet of puzzles to print, with the solutions on a page of their own.

import { GuessTable } from "../board/guess-table.js";
import { vocabulary } from "../board/vocabulary.js";
import { argumentList } from "../coach/review.js";
import { call, ruleSet } from "../game/http.js";
import { h, loadStyles, setChildren, setTitle } from "../ui/dom.js";

const PUZZLES = 6;
/** @type {Record<string, string>} */
const MEANINGS = {
  Bulls: "right digits in the right place",
  Order: "right digits in the right place",
  Cows: "right digits in a wrong place",
  Digits: "right digits, wherever they stand",
};

/** @param {HTMLElement} main */
export async function show(main) {
  const asked = new URLSearchParams(location.search);
  const rules = { name: asked.get("name") ?? "conventional", digits: Number(asked.get("digits") ?? 4) };
  const [level, seed] = [asked.get("level") ?? "easy", asked.get("seed")];
  await Promise.all([loadStyles("coach/coach.css"), loadStyles("pages/worksheet.css")]);
  setTitle("puzzle sheet");
  setChildren(main, h("h1", {}, "Making puzzles…"));
  const [puzzles, solutions] = [h("div", { class: "puzzles" }), h("div", { class: "worked" })];
  for (let number = 1; number <= PUZZLES; number++) {
    const puzzle = await call("POST", "/page/puzzles/new", { rules, level, seed, number });
    const found = await call("POST", "/page/puzzles/solution", { link: puzzle.link });
    const guessTable = new GuessTable(`Puzzle ${number}`);
    guessTable.show(puzzle.clues);
    const boxes = h(
      "p",
      { class: "boxes" },
      "Answer ",
      [...found.solution].map(() => h("span")),
    );
    puzzles.append(h("div", {}, h("h2", {}, `Puzzle ${number}`), guessTable.element, boxes));
    solutions.append(h("h3", {}, `Puzzle ${number}: ${found.solution}`), argumentList(found.argument));
  }
  const key = vocabulary().columns.map(({ title }) => ` ${title}: ${MEANINGS[title]}.`);
  setChildren(
    main,
    h(
      "p",
      { class: "buttons unprinted" },
      h("button", { class: "primary", onclick: () => print() }, "Print"),
    ),
    h("h1", {}, `Bulls and Cows: ${level} puzzles`),
    h("p", {}, `Find the one number that fits all the rows. ${ruleSet(rules).summary}`, key),
    puzzles,
    h("section", { class: "solutions" }, h("h2", {}, "Solutions"), solutions),
  );
}
