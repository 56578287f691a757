// A puzzle: a few clues, and one number that fits them. The address carries the clues.

/** @import { PuzzleView } from "../game/types.js" */

import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { PuzzleBoard } from "../puzzle/board.js";
import { PuzzleChooser } from "../puzzle/chooser.js";
import { firstPuzzle } from "../puzzle/opening.js";
import { writeStored } from "../storage.js";
import { sentences } from "../text/formats.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { clearError, errorLine, runShowingError } from "../ui/errors.js";
import { copyButton, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { addStep, goTo, onBackOrForward, replaceStep } from "../ui/navigation.js";
import { teachersAddress } from "../worksheet/address.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const styles = ["ui/forms.css", "coach/coach.css", "puzzle/puzzle.css"].map(loadStyles);
  const [kinds, origin] = await Promise.all([client.puzzleKinds(), client.sharedOrigin(), ...styles]);
  let { puzzle, isLinkBroken } = await firstPuzzle(kinds);
  /** Requests for another puzzle are counted, so that only the last one is shown. */
  let wishes = 0;

  const [choiceProblem, problem] = [errorLine(), errorLine()];
  const chooser = new PuzzleChooser(kinds, () => loadChosen(chooser.chosen));
  const notice = h("p", { class: "link-notice" });
  const rulesLine = h("p", { class: "rules-line" });
  const address = h("input", { type: "text", readonly: true });
  address.addEventListener("focus", () => address.select());
  const linkField = stackedField(t("Link to this puzzle"), address, "", copyButton(address));
  // Most who see this page play alone, so only those who reach for the link are warned.
  const warning = h("p", { class: "problem", role: "status" });
  linkField.addEventListener("click", () => setChildren(warning, origin.warning));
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
    rulesLine.textContent = sentences(ruleSet(puzzle.rules).summary, t("One number fits all the rows."));
    board.show(puzzle);
  }

  /** @param {PuzzleChooser["chosen"]} choice @returns {Promise<boolean>} whether it is the one now shown */
  async function loadNewPuzzle({ rules, level }) {
    const wish = ++wishes;
    try {
      const made = await client.newPuzzle(rules, { level });
      if (wish !== wishes) return false;
      draw(made, addStep);
      announce(t("A new puzzle."));
      return true;
    } catch (error) {
      if (wish !== wishes) return false;
      // The menus always describe the puzzle under them.
      chooser.show(puzzle);
      throw error;
    }
  }

  /**
   * The focus stays in the menu, since arrow keys pass through each choice on the way to the next.
   * @param {PuzzleChooser["chosen"]} choice
   */
  async function loadChosen(choice) {
    await runShowingError(choiceProblem, () => loadNewPuzzle(choice));
    const onclick = async () => {
      chooser.show(choice);
      await loadChosen(choice);
      const again = choiceProblem.querySelector("button");
      (again ?? board).focus();
    };
    if (choiceProblem.textContent && !choiceProblem.querySelector("button"))
      choiceProblem.append(" ", h("button", { class: "link", onclick }, t("Try again")));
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
  setChildren(
    main,
    h("div", { class: "puzzle-heading" }, h("h1", {}, t("Puzzle")), chooser.element),
    choiceProblem,
    notice,
    rulesLine,
    h(
      "div",
      { class: "columns" },
      h("div", {}, board.elements, problem, h("div", { class: "buttons" }, next, board.solutionButton)),
      h("div", {}, board.notepad.element, linkField, warning, print),
    ),
  );
  draw(puzzle, replaceStep);
  board.focus();
  if (isLinkBroken) {
    notice.textContent = t("That link was cut off or changed, so here is a new puzzle.");
    notice.scrollIntoView({ block: "nearest" });
    announce(notice.textContent ?? "");
  }
}
