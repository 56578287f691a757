// The computer guesses the player's number. This browser keeps the game, and sends all of it each time.

/** @import { Row, Rules, Solving } from "../game/types.js" */

import { digitByDigit, GuessTable } from "../board/guess-table.js";
import { RulesChooser } from "../board/rules-chooser.js";
import { ScoreInput } from "../board/score-input.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import * as client from "../game/client.js";
import { ruleSet, settings } from "../game/settings.js";
import { scoreLegend } from "../help/score-legend.js";
import { readStored, writeStored } from "../storage.js";
import { sentences } from "../text/formats.js";
import { rich, richPlural, t, tContext, tPlural } from "../text/messages.js";
import { askToConfirm } from "../ui/dialogs.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, runShowingError } from "../ui/errors.js";
import { form, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";

/** @typedef {{ rules: Rules, clues: Row[] }} Game */

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("I guess your number"));
  let [{ game, answer }] = await Promise.all([
    resume(),
    loadStyles("pages/solve.css"),
    loadStyles("ui/forms.css"),
  ]);
  /** The row whose score is being changed, from 1; 0 for none. */
  let changing = 0;
  /** Only the answer to the newest request is shown. */
  let requests = 0;

  const rulesLine = h("p", { class: "rules-line" });
  const guessTable = new GuessTable(t("Guesses"), "", (row) =>
    h(
      "button",
      { class: "change", "aria-label": t("Change row {row}", { row }), onclick: () => change(row) },
      "✎",
    ),
  );
  const verdict = h("div", { class: "ending", tabindex: "-1" });
  const question = h("h2");
  const scoreInput = new ScoreInput();
  const problem = errorLine();
  const cancel = h("button", { onclick: () => change(0) }, t("Cancel"));
  const send = h("button", { type: "submit", class: "primary" });
  const remaining = h("span", { class: "quiet" });
  const scoreForm = h(
    "form",
    {
      class: "score-form",
      onsubmit: submit,
      onkeydown: ({ key }) => key === "Escape" && changing && change(0),
    },
    question,
    scoreInput.element,
    h("div", { class: "buttons" }, send, cancel, remaining),
  );
  const chooser = new RulesChooser((rules) => start(rules, false));
  const newGame = h("button", { onclick: () => start(chooser.rules, true) }, t("New game"));
  const undo = h(
    "button",
    { onclick: () => runShowingError(problem, () => rescore(game.clues.slice(0, -1))) },
    t("Undo"),
  );

  /** @param {Game} next */
  async function showGame(next) {
    const request = ++requests;
    const answered = await client.solve(next);
    if (request !== requests) return;
    [game, answer, changing] = [next, answered, 0];
    writeStored("solve", game);
    draw();
    const { guess } = answer.standing;
    if (guess)
      announce(t("Guess {turn}: {guess}.", { turn: game.clues.length + 1, guess: digitByDigit(guess) }));
  }

  /** @param {Row[]} clues */
  async function rescore(clues) {
    await showGame({ rules: game.rules, clues });
    focus();
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    runShowingError(problem, async () => {
      const score = scoreInput.score;
      if (!score) throw new Error(scoreInput.incompleteText);
      const clues = [...game.clues];
      const index = changing ? changing - 1 : clues.length;
      clues[index] = { guess: clues[index]?.guess ?? answer.standing.guess, ...score };
      await rescore(clues);
    });
  }

  /** @param {number} row */
  function change(row) {
    changing = row;
    problem.textContent = "";
    draw();
    focus();
  }

  /**
   * @param {Rules} rules
   * @param {boolean} focusScore false for the chooser, which must keep the focus while arrow keys step through it
   */
  async function start(rules, focusScore) {
    const text = tPlural(
      "The {count} score that you gave in this one will be lost.",
      "The {count} scores that you gave in this one will be lost.",
      game.clues.length,
    );
    const unfinished = game.clues.length > 0 && !answer.standing.won_at;
    if (
      !unfinished ||
      (await askToConfirm({ title: t("Start a new game?"), text, yes: t("Start a new game") }))
    ) {
      await runShowingError(problem, () => showGame({ rules, clues: [] }));
      if (focusScore) focus();
    }
    chooser.rules = game.rules;
  }

  function draw() {
    const { guess, won_at: won, contradiction, remaining: left } = answer.standing;
    const clue = game.clues[changing - 1];
    chooser.rules = game.rules;
    rulesLine.textContent = sentences(t("Think of a number."), ruleSet(game.rules).summary);
    guessTable.show(game.clues);
    guessTable.highlight(contradiction && !changing ? contradiction.suspects : [changing || won || 0]);
    guessTable.element.hidden = undo.hidden = game.clues.length === 0;
    newGame.classList.toggle("primary", Boolean(won) && !changing);

    verdict.hidden = Boolean(guess || changing);
    if (contradiction) {
      const advice = t("Press ✎ to change a score. The other rows stay.");
      const found = h("p", { "aria-live": "polite" }, contradiction.text);
      const offer = !contradiction.corrections.length && offerToFindSlip(found);
      setChildren(verdict, h("h2", {}, t("Something is off")), found, h("p", {}, advice), offer);
    } else if (won) {
      const number = h("b", {}, game.clues[won - 1].guess);
      const found = h(
        "p",
        {},
        richPlural(
          "Your number is {number}. I found it in {count} guess.",
          "Your number is {number}. I found it in {count} guesses.",
          won,
          { number },
        ),
      );
      setChildren(verdict, h("h2", {}, t("Got it!")), found);
    }

    scoreForm.hidden = !verdict.hidden;
    cancel.hidden = !changing;
    send.textContent = changing ? t("Change score") : tContext("button", "Score");
    remaining.textContent = changing
      ? ""
      : tPlural("{count} number still fits", "{count} numbers still fit", left);
    setChildren(question, questionText(h("span", { class: "code" }, clue?.guess ?? guess), changing, left));
    scoreInput.reset(answer.scores, answer.order_is_enough, clue);
  }

  /** @param {HTMLElement} found */
  function offerToFindSlip(found) {
    const secret = h("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
    const find = async () => {
      const { contradiction } = (await client.solve({ ...game, secret: secret.value })).standing;
      if (!contradiction) return;
      found.textContent = contradiction.text;
      guessTable.highlight(contradiction.suspects);
    };
    return form(t("Show the slip"), find, stackedField(t("Or tell me your number"), secret));
  }

  function focus() {
    if (scoreForm.hidden) verdict.focus({ preventScroll: true });
    else scoreInput.focus();
    (scoreForm.hidden ? verdict : scoreForm).scrollIntoView({ block: "nearest" });
  }

  const help = h(
    "div",
    { class: "aside" },
    h("h2", {}, t("How to score")),
    h("p", {}, t("Keep your number to yourself, and compare each guess with it.")),
    scoreLegend(),
    h("p", { class: "quiet" }, t("With a keyboard, type the score and press Enter.")),
    h("div", { class: "buttons" }, vocabularyChooser()),
  );
  const buttons = h("div", { class: "buttons" }, newGame, undo);
  setChildren(
    main,
    h("h1", {}, t("I guess your number")),
    chooser.element,
    rulesLine,
    h(
      "div",
      { class: "columns" },
      h("div", {}, guessTable.element, verdict, scoreForm, problem, buttons),
      help,
    ),
  );
  draw();
  focus();
}

/**
 * @param {HTMLElement} guess
 * @param {number} row the one being changed, or 0
 * @param {number} remaining how many numbers still fit
 */
function questionText(guess, row, remaining) {
  if (row) return rich("Row {row} was {guess}", { row, guess });
  return remaining === 1 ? rich("It must be {guess}", { guess }) : rich("My guess is {guess}", { guess });
}

/**
 * The game that this browser was on, or a new one if what is stored is not a valid game.
 * @returns {Promise<{ game: Game, answer: Solving }>}
 */
async function resume() {
  const open = async (/** @type {Game} */ game) => ({
    game,
    answer: await client.solve(game),
  });
  const last = readStored("solve");
  try {
    if (last?.rules?.name && last.rules.digits && last.clues) return await open(last);
  } catch (error) {
    if (!(error instanceof client.Refusal && error.kind === "invalid")) throw error;
  }
  return open({ rules: settings.default_rules, clues: [] });
}
