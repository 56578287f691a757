// A puzzle: a few clues, and one number that fits them. The address carries the clues.

/** @import { PuzzleView } from "../game/types.js" */

import { vocabularyChooser } from "../board/vocabulary.js";
import * as linkClient from "../game/clients/links.js";
import * as puzzleClient from "../game/clients/puzzles.js";
import { ruleSet } from "../game/settings.js";
import { writeStored } from "../storage.js";
import { labels } from "../text/formats.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { clearError, errorLine, runShowingError } from "../ui/errors.js";
import { copyButton, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { addStep, goTo, onBackOrForward, replaceStep } from "../ui/navigation.js";
import { teachersAddress } from "../worksheet/address.js";
import { PuzzleBoard } from "./board.js";
import { PuzzleChooser } from "./chooser.js";
import { firstPuzzle } from "./opening.js";
import { savedWork } from "./saved-work.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const styles = ["styles/forms.css", "coach/coach.css", "ending/ending.css", "puzzle/puzzle.css"].map(
    loadStyles,
  );
  const [kinds, origin] = await Promise.all([
    puzzleClient.puzzleKinds(),
    linkClient.sharedOrigin(),
    ...styles,
  ]);
  let { puzzle, isLinkBroken } = await firstPuzzle(kinds);
  /** Requests for another puzzle are counted, so that only the last one is shown. */
  let wishes = 0;

  const problem = errorLine();
  const chooser = new PuzzleChooser(kinds, () => loadChosen(chooser.chosen));
  const notice = h("p", { class: "link-notice" });
  const rulesLine = h("p", { class: "rules-line" });
  /** On a small screen the rows may leave no room for the rules, so the options repeat them. */
  const rulesInOptions = h("p", { class: "rules-line narrow-only" });
  const address = h("input", { type: "text", readonly: true });
  address.addEventListener("focus", () => address.select());
  const linkField = stackedField(t("Link to this puzzle"), address, "", copyButton(address));
  // Most who see this page play alone, so only those who reach for the link are warned.
  const warning = h("p", { class: "problem", role: "status" });
  linkField.addEventListener("click", (event) => {
    setChildren(warning, origin.warning);
    // Other buttons close the options, but this one has to be seen saying "Copied".
    event.stopPropagation();
  });
  const next = busyButton(t("New puzzle"), problem, async () => {
    if (await loadNewPuzzle(chooser.chosen)) board.focus();
  });
  const print = busyButton(t("Print a sheet of puzzles"), problem, () =>
    goTo(teachersAddress(chooser.chosen)),
  );
  print.className = "link";
  const board = new PuzzleBoard(problem, (isOver) => {
    writeStored("puzzle", isOver ? null : puzzle.link);
    next.classList.toggle("primary", isOver);
  });
  const { screen } = board;

  /**
   * Each step of the browser's history holds its puzzle, so Back and Forward need no server.
   * @param {PuzzleView} shown
   * @param {typeof addStep} keep
   */
  function draw(shown, keep) {
    puzzle = shown;
    keep({ puzzle }, puzzle.link);
    address.value = origin.url + puzzle.link;
    chooser.show(puzzle);
    setChildren(notice);
    screen.setName(labels(t("Puzzle"), puzzle.level && chooser.levelTitle));
    rulesLine.textContent = rulesInOptions.textContent = ruleSet(puzzle.rules).summary;
    board.show(puzzle, savedWork(puzzle.link));
  }

  /** @param {PuzzleChooser["chosen"]} choice @returns {Promise<boolean>} whether it is the one now shown */
  async function loadNewPuzzle({ rules, level }) {
    const wish = ++wishes;
    try {
      const made = await puzzleClient.newPuzzle(rules, { level });
      if (wish !== wishes) return false;
      draw(made, addStep);
      announce(t("A new puzzle."));
      return true;
    } catch (error) {
      if (wish !== wishes) return false;
      // The menus always describe the puzzle under them.
      chooser.show(puzzle);
      screen.showOptions(false);
      throw error;
    }
  }

  /**
   * The focus stays in the menu, since arrow keys pass through each choice on the way to the next.
   * @param {PuzzleChooser["chosen"]} choice
   */
  async function loadChosen(choice) {
    await runShowingError(problem, () => loadNewPuzzle(choice));
    const onclick = async () => {
      chooser.show(choice);
      await loadChosen(choice);
      const again = problem.querySelector("button");
      (again ?? board).focus();
    };
    if (problem.textContent && !problem.querySelector("button"))
      problem.append(" ", h("button", { class: "link", onclick }, t("Try again")));
  }

  onBackOrForward((step) => {
    if (!step.puzzle) return false;
    wishes++;
    clearError();
    draw(step.puzzle, replaceStep);
    board.focus();
    return true;
  });
  setTitle(t("puzzle"));
  screen.top.append(h("h1", {}, t("Puzzle")), notice);
  screen.spare.append(rulesLine);
  screen.actions.append(next, board.solutionButton);
  screen.options.prepend(chooser.element, rulesInOptions, vocabularyChooser());
  screen.options.append(h("div", { class: "later" }, linkField, warning, print));
  setChildren(main, screen.element);
  screen.fillWindow();
  draw(puzzle, replaceStep);
  board.focus();
  if (isLinkBroken) {
    notice.textContent = t("That link was cut off or changed, so here is a new puzzle.");
    announce(notice.textContent ?? "");
  }
}
