// A sheet of puzzles to hand out. The teacher's address says how to make it; an old one for pupils has its clues.

/** @import { PuzzleView, WorkedPuzzle } from "../game/types.js" */

import { showVocabulary, vocabularyName } from "../board/vocabulary.js";
import { setHomework } from "../game/clients/homework.js";
import * as puzzleClient from "../game/clients/puzzles.js";
import { language, t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, inlineField, setChildren, setTitle } from "../ui/dom.js";
import { clearError, errorLine, loadShowingError } from "../ui/errors.js";
import { languages } from "../ui/languages.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here, hrefOf, replaceStep } from "../ui/navigation.js";
import { puzzleLinksIn, readChoices, teachersAddress } from "./address.js";
import { makePuzzles } from "./making.js";
import { SheetOptions } from "./options.js";
import { answerKey, puzzlePages, solutionPages } from "./sheet.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("puzzle sheet"));
  await Promise.all(["styles/forms.css", "coach/coach.css", "worksheet/worksheet.css"].map(loadStyles));
  const links = puzzleLinksIn(here().search);
  await (links ? showForPupils(main, links) : showForTeacher(main));
}

/**
 * The pupils' page is sent no answer but the example's.
 * @param {HTMLElement} main
 * @param {string[]} links
 */
async function showForPupils(main, links) {
  showVocabulary(here().searchParams.get("scores"));
  /** @type {PuzzleView[]} */
  const puzzles = [];
  for (const link of links) puzzles.push(await puzzleClient.openPuzzle(link));
  setChildren(
    main,
    puzzlePages(puzzles, await puzzleClient.examplePuzzle(puzzles[0].rules), { isOnScreen: true }),
    h("p", { class: "buttons unprinted" }, h("button", { onclick: () => print() }, t("Print"))),
  );
}

/** @param {HTMLElement} main */
async function showForTeacher(main) {
  const kinds = await puzzleClient.puzzleKinds();
  const options = new SheetOptions(kinds, readChoices(here().search), make, draw);
  const [problem, sheet, status] = [errorLine(), h("div"), h("p", { role: "status" })];
  const sheetLanguage = h(
    "select",
    {},
    languages().map(({ tag, name }) =>
      h("option", { value: tag, lang: tag, selected: tag === language }, name),
    ),
  );
  // A page has one language, so another is printed from a tab of its own.
  const printSheet = () =>
    sheetLanguage.value === language
      ? print()
      : open(hrefOf(`${teachersAddress(options.chosen)}&lang=${sheetLanguage.value}#print`));
  const printButton = h("button", { class: "primary", onclick: printSheet }, t("Print"));
  const isToBePrinted = here().hash === "#print";
  const named = here().searchParams.has("lang") ? `&lang=${language}` : "";
  const homeworkButton = busyButton(t("Set as homework"), problem, makeHomework);
  /** @type {{ example: WorkedPuzzle, puzzles: WorkedPuzzle[] } | null} */
  let made = null;
  /** Only the sheet that was asked for last is shown. */
  let wishes = 0;

  function make() {
    const wish = ++wishes;
    const { rules, count } = options.chosen;
    made = null;
    clearError();
    draw();
    return loadShowingError(problem, async () => {
      const puzzles = await makePuzzles(options.chosen, status, () => wish === wishes);
      if (wish !== wishes) return;
      const example = await puzzleClient.examplePuzzle(rules);
      if (wish !== wishes) return;
      made = { example, puzzles };
      status.textContent = puzzles.length < count ? tooFew(puzzles.length) : "";
      draw();
    });
  }

  function draw() {
    const { parts } = options.chosen;
    replaceStep({}, teachersAddress(options.chosen) + named);
    printButton.disabled = !made || !parts.length;
    homeworkButton.disabled = !made;
    if (!made) return setChildren(sheet);
    const puzzles = made.puzzles.map(({ puzzle }) => puzzle);
    setChildren(
      sheet,
      parts.includes("puzzles") && puzzlePages(puzzles, made.example, { isOnScreen: false }),
      parts.includes("key") && answerKey(made.puzzles),
      parts.includes("solutions") && solutionPages(made.puzzles),
    );
  }

  async function makeHomework() {
    const puzzles = made?.puzzles.map(({ puzzle }) => puzzle.link);
    const wording = { vocabulary: vocabularyName(), language: sheetLanguage.value };
    await goTo(await setHomework({ rules: options.chosen.rules, puzzles, ...wording }));
  }

  const buttons = h(
    "div",
    { class: "buttons" },
    inlineField(t("Print in"), sheetLanguage),
    printButton,
    homeworkButton,
    options.otherPuzzles,
  );
  setChildren(
    main,
    h(
      "section",
      { class: "sheet-options unprinted" },
      h("h1", {}, t("Make a worksheet")),
      options.elements,
      buttons,
      status,
      problem,
    ),
    sheet,
  );
  await make();
  if (isToBePrinted && !printButton.disabled) print();
}

/** @param {number} count */
function tooFew(count) {
  return tPlural(
    "These rules have only {count} different puzzle of this level, besides the example.",
    "These rules have only {count} different puzzles of this level, besides the example.",
    count,
  );
}
