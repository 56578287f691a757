// The computer guesses the player's number.

/** @import { Row, Rules, Score } from "../game/types.js" */
/** @import { Request } from "./position.js" */

import { digitByDigit, GuessTable } from "../board/guess-table.js";
import { GuessEntry } from "../board/input/guess-entry.js";
import { keepInView } from "../board/rows-in-view.js";
import { RulesChooser } from "../board/rules-chooser.js";
import { Screen } from "../board/screen.js";
import { Legend, onVocabularyChange, vocabularyChooser } from "../board/vocabulary.js";
import { areSameRules, ruleSet } from "../game/settings.js";
import { scoreLegend } from "../help/score-legend.js";
import { sentences } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { clearError, errorLine, runShowingError } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { duringVisit } from "../visit.js";
import { evaluate, resume, save } from "./position.js";
import { ScoreForm } from "./score-form.js";
import { Verdict } from "./verdict.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("I guess your number"));
  const styles = ["styles/forms.css", "ending/ending.css", "solve/solve.css"].map(loadStyles);
  let [position] = await Promise.all([resume(), ...styles]);
  /** The row whose score is being changed, from 1; 0 for none. */
  let changing = 0;
  let isEnteringGuess = false;
  /** Only the answer to the newest request is shown. */
  let requests = 0;

  const goal = h("p", { class: "goal" }, t("Think of a number."));
  const rulesLine = h("p", { class: "rules-line" });
  const { counts } = new Legend();
  counts.classList.add("narrow-only");
  const problem = errorLine();
  const guessTable = new GuessTable(t("Guesses"), "", (row) =>
    h(
      "button",
      { class: "change", "aria-label": t("Change row {row}", { row }), onclick: () => open(row) },
      "✎",
    ),
  );
  const scoreForm = new ScoreForm(giveScore, () => open(0));
  const verdict = new Verdict((secret) => play({ game: position.game, secret }), switchRules);
  const guessEntry = new GuessEntry((ownGuess) => play({ game: position.game, ownGuess }));
  const cancelGuess = h("button", { onclick: () => open(0) }, t("Cancel"));
  const screen = new Screen(guessTable, guessEntry);
  const chooser = new RulesChooser(chooseRules);
  const newGame = busyButton(t("New game"), problem, async () => {
    if (await mayLeaveGame()) await play({ game: { rules: position.game.rules, clues: [] } });
  });
  const undo = busyButton(t("Undo"), problem, () => rescore(position.game.clues.slice(0, -1), null));
  const enterGuess = h("button", { onclick: () => open(0, true) }, t("Enter your own guess"));
  const dropGuess = busyButton(t("Let the computer guess"), problem, () => play({ game: position.game }));

  /**
   * Evaluate `request`, then show and save the position.
   * @param {Request} request
   */
  async function update(request) {
    const number = ++requests;
    const next = await evaluate(request);
    if (number !== requests) return;
    [position, changing, isEnteringGuess] = [next, 0, false];
    save(position);
    chooser.rules = position.game.rules;
    verdict.reset();
    scoreForm.reset(position, 0);
    draw();
    const { guess, cannot_win: cannotWin } = position.answer.standing;
    const turn = position.game.clues.length + 1;
    if (guess)
      announce(sentences(t("Guess {turn}: {guess}.", { turn, guess: digitByDigit(guess) }), cannotWin));
  }

  /** @param {Request} request */
  async function play(request) {
    await update(request);
    focus();
  }

  /** The secret is kept, so that slips are shown until they are corrected. @param {Row[]} clues */
  function rescore(clues, ownGuess = position.ownGuess) {
    return play({ game: { rules: position.game.rules, clues }, secret: position.secret, ownGuess });
  }

  /** @param {Score} score */
  function giveScore(score) {
    const { rules, clues } = position.game;
    if (changing)
      return rescore(clues.map((clue, index) => (index + 1 === changing ? { ...clue, ...score } : clue)));
    return play({
      game: { rules, clues: [...clues, { guess: position.answer.standing.guess ?? "", ...score }] },
    });
  }

  /** @param {Rules} rules */
  function switchRules(rules) {
    return play({ game: { rules, clues: position.game.clues }, secret: position.secret });
  }

  /** The chooser keeps the focus, since arrow keys may be stepping through it. @param {Rules} rules */
  function chooseRules(rules) {
    const offered = position.answer.standing.contradiction?.other_rules?.rules;
    const isOffered = offered && areSameRules(rules, offered);
    runShowingError(problem, async () => {
      try {
        if (isOffered) await switchRules(rules);
        else if (await mayLeaveGame()) await update({ game: { rules, clues: [] } });
        else chooser.rules = position.game.rules;
      } catch (error) {
        chooser.rules = position.game.rules;
        screen.showOptions(false);
        throw error;
      }
    });
  }

  async function mayLeaveGame() {
    const count = position.game.clues.length;
    if (!count || position.answer.standing.won_at) return true;
    const text = tPlural(
      "The {count} score that you gave in this one will be lost.",
      "The {count} scores that you gave in this one will be lost.",
      count,
    );
    return askToConfirm({ title: t("Start a new game?"), text, yes: t("Start a new game") });
  }

  /** Open a row's score for changing, or the field for a guess, or neither. @param {number} row */
  function open(row, guessField = false) {
    [changing, isEnteringGuess] = [row, guessField];
    clearError();
    scoreForm.reset(position, row);
    if (guessField) {
      guessEntry.reset(ruleSet(position.game.rules), "solve");
      guessEntry.earlier = position.game.clues.map((clue) => clue.guess);
      guessEntry.turn.textContent = `${position.game.clues.length + 1}`;
    }
    draw();
    focus();
  }

  function draw() {
    const { game, ownGuess } = position;
    const { guess, won_at: wonAt, contradiction, slips = [] } = position.answer.standing;
    const rules = ruleSet(game.rules);
    rulesLine.textContent = rules.summary;
    screen.setName(t("{game} · {length}", { game: rules.title, length: rules.digits }));
    screen.setRules(rules);
    goal.hidden = counts.hidden = game.clues.length > 0;
    screen.spare.hidden = !guess;
    guessTable.show(game.clues);
    const marked = contradiction?.suspects ?? (wonAt ? [wonAt] : slips.map((slip) => slip.row));
    guessTable.highlight(changing ? [changing] : marked);
    verdict.show(position);
    scoreForm.show(position, changing);
    verdict.element.hidden = Boolean(guess || changing);
    scoreForm.isShown = !isEnteringGuess && verdict.element.hidden;
    guessEntry.element.hidden = guessEntry.keypad.element.hidden = cancelGuess.hidden = !isEnteringGuess;
    screen.show([verdict.element, scoreForm.element].find((panel) => !panel.hidden) ?? null);
    // Any row may be the one to change, so a verdict leaves room for them all.
    keepInView(screen, verdict.element.hidden ? [] : game.clues.map((_, index) => index + 1));
    screen.element.classList.toggle("over", !verdict.element.hidden);
    undo.disabled = game.clues.length === 0;
    enterGuess.hidden = !guess || Boolean(changing || ownGuess) || isEnteringGuess;
    dropGuess.hidden = !ownGuess || Boolean(changing);
    newGame.classList.toggle("primary", Boolean(wonAt) && !changing);
  }

  function focus() {
    if (isEnteringGuess) guessEntry.focus();
    else (scoreForm.element.hidden ? verdict : scoreForm).focus();
  }

  const onKey = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Escape" && (changing || isEnteringGuess) && !document.querySelector("dialog[open]")) open(0);
  };
  addEventListener("keydown", onKey, duringVisit());
  onVocabularyChange(draw);
  screen.element.classList.add("solving");
  // The computer does the reasoning here, so there is nothing to note.
  for (const part of [screen.notepad.element, screen.notesButton, screen.gridButton]) part.hidden = true;
  screen.top.append(h("h1", {}, t("I guess your number")));
  guessTable.table.append(scoreForm.nextRow);
  screen.spare.before(scoreForm.messages, problem);
  screen.spare.append(goal, rulesLine, counts);
  screen.addPanel(scoreForm.element);
  screen.addPanel(verdict.element);
  screen.actions.append(enterGuess, dropGuess, cancelGuess, undo, newGame);
  screen.options.prepend(chooser.element, vocabularyChooser());
  screen.options.append(howToScore());
  setChildren(main, screen.element);
  screen.fillWindow();
  chooser.rules = position.game.rules;
  open(0);
}

function howToScore() {
  return h(
    "div",
    { class: "later" },
    h("h2", {}, t("How to score")),
    h("p", {}, t("Keep your number to yourself, and compare each guess with it.")),
    scoreLegend(),
    h("p", { class: "quiet" }, t("With a keyboard, type the score and press Enter.")),
  );
}
