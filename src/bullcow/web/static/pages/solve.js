// The computer guesses the player's number. The game is kept in this browser; the server only thinks.

/** @import { Clue, Rules, Solving } from "../game/types.js" */

import { digitByDigit, GuessTable } from "../board/guess-table.js";
import { RulesChooser, USUAL_RULES } from "../board/rules-chooser.js";
import { ScoreInput } from "../board/score-input.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { call, Refusal, ruleSet } from "../game/http.js";
import { readStored, writeStored } from "../storage.js";
import {
  announce,
  askToConfirm,
  errorLine,
  h,
  loadStyles,
  plural,
  runShowingError,
  setChildren,
  setTitle,
} from "../ui/dom.js";
import { form as smallForm, stackedField } from "../ui/forms.js";

/** @typedef {{ rules: Rules, clues: Clue[] }} Game */

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle("I guess your number");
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
  const guessTable = new GuessTable("Guesses", "", (row) =>
    h("button", { class: "change", "aria-label": `Change row ${row}`, onclick: () => change(row) }, "✎"),
  );
  const verdict = h("div", { class: "ending", tabindex: "-1" });
  const question = h("h2");
  const scoreInput = new ScoreInput();
  const problem = errorLine();
  const cancel = h("button", { onclick: () => change(0) }, "Cancel");
  const send = h("button", { type: "submit", class: "primary" });
  const remaining = h("span", { class: "quiet" });
  const form = h(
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
  const newGame = h("button", { onclick: () => start(chooser.rules, true) }, "New game");
  const undo = h(
    "button",
    { onclick: () => runShowingError(problem, () => rescore(game.clues.slice(0, -1))) },
    "Undo",
  );

  /** @param {Game} next */
  async function moveTo(next) {
    const request = ++requests;
    const answered = await call("POST", "/page/solve", next);
    if (request !== requests) return;
    [game, answer, changing] = [next, answered, 0];
    writeStored("solve", game);
    draw();
    const { guess } = answer.standing;
    if (guess) announce(`Guess ${game.clues.length + 1}: ${digitByDigit(guess)}.`);
  }

  /** @param {Clue[]} clues */
  async function rescore(clues) {
    await moveTo({ rules: game.rules, clues });
    focus();
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    runShowingError(problem, async () => {
      const score = scoreInput.score;
      if (!score) throw new Error(`Choose a number for ${scoreInput.titles.join(" and for ")}.`);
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
   * @param {boolean} thenScore choosing with the arrow keys must not lose the focus
   */
  async function start(rules, thenScore) {
    const text = `The ${plural(game.clues.length, "score")} that you gave in this one will be lost.`;
    const unfinished = game.clues.length > 0 && !answer.standing.won_at;
    if (!unfinished || (await askToConfirm({ title: "Start a new game?", text, yes: "Start a new game" }))) {
      await runShowingError(problem, () => moveTo({ rules, clues: [] }));
      if (thenScore) focus();
    }
    chooser.rules = game.rules;
  }

  function draw() {
    const { guess, won_at: won, contradiction, remaining: left } = answer.standing;
    const clue = game.clues[changing - 1];
    chooser.rules = game.rules;
    rulesLine.textContent = `Think of a number. ${ruleSet(game.rules).summary}`;
    guessTable.show(game.clues);
    guessTable.highlight(contradiction && !changing ? contradiction.suspects : [changing || won || 0]);
    guessTable.element.hidden = undo.hidden = game.clues.length === 0;
    newGame.classList.toggle("primary", Boolean(won) && !changing);

    verdict.hidden = Boolean(guess || changing);
    if (contradiction) {
      const advice = "Press ✎ to change a score. The other rows stay.";
      const found = h("p", { "aria-live": "polite" }, contradiction.text);
      const offer = !contradiction.corrections.length && offerToFindSlip(found);
      setChildren(verdict, h("h2", {}, "Something is off"), found, h("p", {}, advice), offer);
    } else if (won) {
      const number = h("b", {}, game.clues[won - 1].guess);
      const found = h("p", {}, "Your number is ", number, `. I found it in ${plural(won, "guess")}.`);
      setChildren(verdict, h("h2", {}, "Got it!"), found);
    }

    form.hidden = !verdict.hidden;
    cancel.hidden = !changing;
    send.textContent = changing ? "Change score" : "Score";
    remaining.textContent = changing ? "" : `${plural(left, "number")} still ${left === 1 ? "fits" : "fit"}`;
    const lead = changing ? `Row ${changing} was` : left === 1 ? "It must be" : "My guess is";
    setChildren(question, `${lead} `, h("span", { class: "code" }, clue?.guess ?? guess));
    scoreInput.reset(answer.scores, answer.order_is_enough, clue);
  }

  /** @param {HTMLElement} found */
  function offerToFindSlip(found) {
    const secret = h("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
    const find = async () => {
      const { contradiction } = (await call("POST", "/page/solve", { ...game, secret: secret.value }))
        .standing;
      found.textContent = contradiction.text;
      guessTable.highlight(contradiction.suspects);
    };
    return smallForm("Show the slip", find, stackedField("Or tell me your number", secret));
  }

  function focus() {
    if (form.hidden) verdict.focus({ preventScroll: true });
    else scoreInput.focus();
    (form.hidden ? verdict : form).scrollIntoView({ block: "nearest" });
  }

  const help = h(
    "div",
    { class: "aside" },
    h("h2", {}, "How to score"),
    h("p", {}, "Keep your number to yourself, and compare each guess with it."),
    document.querySelector("#rules .words")?.cloneNode(true),
    h("p", { class: "quiet" }, "With a keyboard, type the score and press Enter."),
    h("div", { class: "buttons" }, vocabularyChooser()),
  );
  const buttons = h("div", { class: "buttons" }, newGame, undo);
  setChildren(
    main,
    h("h1", {}, "I guess your number"),
    chooser.element,
    rulesLine,
    h("div", { class: "columns" }, h("div", {}, guessTable.element, verdict, form, problem, buttons), help),
  );
  draw();
  focus();
}

/**
 * The game that this browser was on, or a new one if the server can make no sense of it.
 * @returns {Promise<{ game: Game, answer: Solving }>}
 */
async function resume() {
  const open = async (/** @type {Game} */ game) => ({
    game,
    answer: await call("POST", "/page/solve", game),
  });
  const last = readStored("solve");
  try {
    if (last?.rules?.name && last.rules.digits && last.clues) return await open(last);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 422)) throw error;
  }
  return open({ rules: USUAL_RULES, clues: [] });
}
