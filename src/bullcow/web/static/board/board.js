// The player's own board in a match: its sheet, entry, notepad and ending. The page lays them out.

/** @import { Token, View, You } from "../game/types.js" */

import { call, Refusal, ruleSet } from "../game/http.js";
import { announce, askToConfirm, errorLine, h, plural, runShowingError, setChildren } from "../ui/dom.js";
import { GuessEntry } from "./guess-entry.js";
import { digitByDigit, GuessTable } from "./guess-table.js";
import { Notepad } from "./notepad.js";
import { vocabulary } from "./vocabulary.js";

export class Board {
  /** @type {View | undefined} */
  view;
  /** @type {Token} */
  token;
  /** Names the board, for what this browser remembers about it. */
  key = "";
  /** @type {import("../coach/panel.js").CoachPanel | undefined} */
  #coach;
  /** A guess that may have counted without our hearing. @type {{ turn: number, guess: string } | null} */
  #unanswered = null;

  /** @param {(view: View) => void} onView hears of each newer view */
  constructor(onView) {
    this.onView = onView;
    this.rulesLine = h("p", { class: "rules-line" });
    this.guessTable = new GuessTable();
    this.entry = new GuessEntry((text) => this.#guess(text));
    this.notepad = new Notepad((notes) => this.guessTable.mark(notes.digits));
    this.ending = h("div", { class: "ending", tabindex: "-1", hidden: true });
    this.problem = errorLine();
    this.giveUp = h(
      "button",
      { onclick: () => runShowingError(this.problem, () => this.#giveUp()) },
      "Give up",
      h("span", { class: "nickname", "aria-hidden": "true" }, "Das Quitten Switchen"),
    );
    this.hint = h("button", { onclick: () => runShowingError(this.problem, () => this.#hint()) }, "Hint");
    this.element = h("div", {}, this.guessTable.element, this.entry.element, this.ending, this.problem);
  }

  /** @param {View} view */
  show(view) {
    const same = this.view?.id === view.id && this.view.you?.seat === view.you?.seat;
    // Answers and pushes can overtake each other.
    if (same && this.view && this.view.revision >= view.revision) return;
    const before = same && this.view?.round === view.round ? this.view.you : null;
    this.view = view;
    const you = /** @type {You} */ (view.you);
    if (!before) {
      const rules = ruleSet(view.rules);
      this.key = `${view.id}:${view.round}:${you.seat}`;
      this.#unanswered = null;
      this.rulesLine.textContent = rules.summary;
      this.entry.reset(rules, this.key);
      this.notepad.reset(rules, this.key);
    }
    // One who has left a shared board can still watch it.
    this.guessTable.show(view.mode === "together" ? (view.room?.clues ?? []) : you.clues);
    if (before?.clues.length !== you.clues.length || !you.can_guess) {
      this.guessTable.highlight(you.status === "solved" ? [you.clues.length] : []);
      this.#coach?.close();
    }
    this.hint.hidden = !you.can_guess || (view.mode !== "solo" && !view.seats.some((seat) => seat.computer));
    this.entry.element.hidden = this.giveUp.hidden = !you.can_guess;
    this.ending.hidden = you.status === "playing" && !you.secret;
    this.#showEnding(view, you);
    if (before) this.#announce(before, you);
    this.onView(view);
  }

  /**
   * @param {View} view
   * @param {You} you
   */
  #showEnding(view, you) {
    const secret = h("b", {}, you.secret);
    const count = plural(you.clues.length, "guess") + (you.hinted ? ", with hints" : "");
    if (you.status === "solved") {
      const who = view.mode === "together" ? "Together you" : "You";
      setChildren(
        this.ending,
        h("h2", {}, "Digitally correct!"),
        h("p", {}, `${who} found `, secret, ` in ${count}.`),
      );
    } else if (you.secret) {
      const how = you.status === "gave_up" ? "You gave up" : "The round ended";
      setChildren(this.ending, h("h2", {}, "The secret was ", secret), h("p", {}, `${how} after ${count}.`));
    } else {
      setChildren(
        this.ending,
        h("h2", {}, "You gave up"),
        h("p", {}, "You will see the secret when the round ends."),
      );
    }
    // A device's second player has no cookie, which the review's page would need.
    if (you.can_review && !this.token) {
      this.ending.append(
        h("p", {}, h("a", { href: `/review/${view.id}/${view.round}` }, "Review this game")),
      );
    }
  }

  async #hint() {
    const { CoachPanel } = await import("../coach/panel.js");
    if (!this.view?.you?.can_guess) return;
    this.#coach ??= new CoachPanel(this);
    this.problem.after(this.#coach.element);
    await this.#coach.hint();
    this.#coach.next.focus({ preventScroll: true });
  }

  /**
   * @param {You} before
   * @param {You} you
   */
  #announce(before, you) {
    const turn = you.clues.length;
    if (you.status !== before.status) {
      const solved = `Digitally correct! ${plural(turn, "guess")}.`;
      const gaveUp = you.secret ? `The secret was ${digitByDigit(you.secret)}.` : "You gave up.";
      announce(you.status === "solved" ? solved : gaveUp);
      this.ending.scrollIntoView({ block: "nearest" });
    } else if (turn > before.clues.length) {
      const clue = you.clues[turn - 1];
      announce(`Guess ${turn}, ${digitByDigit(clue.guess)}: ${vocabulary().describe(clue)}.`);
      // A teammate's row must not push the keypad off the screen.
      if (document.activeElement === this.entry.input) this.entry.focus();
    }
  }

  /** @param {string} guess */
  async #guess(guess) {
    const view = /** @type {View & { you: You }} */ (this.view);
    const path = `/api/v1/matches/${view.id}`;
    // A retry goes out under its first turn number, which is how the server knows it for one.
    if (this.#unanswered?.guess !== guess) this.#unanswered = { turn: view.you.clues.length + 1, guess };
    try {
      this.#answered(
        await call("POST", `${path}/guesses`, { ...this.#unanswered, round: view.round }, this.token),
      );
      this.#unanswered = null;
    } catch (error) {
      if (error instanceof Refusal && error.status >= 400 && error.status < 500) {
        this.#unanswered = null;
        if (error.status === 409) this.#answered(await call("GET", path, undefined, this.token));
        this.guessTable.highlight(error.row ? [error.row] : []);
      }
      throw error;
    }
  }

  async #giveUp() {
    const { id, round, room } = /** @type {View} */ (this.view);
    const text = room
      ? "The others play on. You will see the secret when the round ends."
      : "This ends your game and shows the secret.";
    if (await askToConfirm({ title: "Das Quitten Switchen", text, yes: "Yes, give up" })) {
      this.#answered(await call("POST", `/api/v1/matches/${id}/resignation`, { round }, this.token));
    }
  }

  /**
   * An answer that comes after the player has moved on must not bring the old game back.
   * @param {View} view
   */
  #answered(view) {
    if (view.id === this.view?.id && view.you?.seat === this.view.you?.seat) this.show(view);
  }
}
