// The player's own board in a match: its sheet, entry, notepad and ending. The page lays them out.

/** @import { View, You } from "./types.js" */

import { call, Refusal, ruleSet } from "./api.js";
import { announce, ask, attempt, fill, h, plural, problemLine } from "./dom.js";
import { Entry } from "./entry.js";
import { Notepad } from "./notepad.js";
import { Sheet, spell } from "./sheet.js";
import { vocabulary } from "./vocabulary.js";

export class Board {
  /** @type {View | undefined} */
  view;
  /** A guess that may have counted without our hearing. @type {{ turn: number, guess: string } | null} */
  #unanswered = null;

  /** @param {(view: View) => void} onView hears of each newer view */
  constructor(onView) {
    this.onView = onView;
    this.rulesLine = h("p", { class: "rules-line" });
    this.sheet = new Sheet();
    this.entry = new Entry((text) => this.#guess(text));
    this.notepad = new Notepad((notes) => this.sheet.mark(notes.digits));
    this.ending = h("div", { class: "ending", tabindex: "-1", hidden: true });
    this.problem = problemLine();
    this.giveUp = h(
      "button",
      { onclick: () => attempt(this.problem, () => this.#giveUp()) },
      "Give up",
      h("span", { class: "nickname", "aria-hidden": "true" }, "Das Quitten Switchen"),
    );
    this.element = h("div", {}, this.sheet.element, this.entry.element, this.ending, this.problem);
  }

  /** @param {View} view */
  show(view) {
    const before = this.view?.id === view.id ? this.view : undefined;
    // Answers and pushes can overtake each other.
    if (before && before.revision >= view.revision) return;
    this.view = view;
    const you = /** @type {You} */ (view.you);
    if (!before) {
      const rules = ruleSet(view.rules);
      this.#unanswered = null;
      this.rulesLine.textContent = rules.summary;
      this.entry.reset(rules, view.id);
      this.notepad.reset(rules, view.id);
    }
    const playing = you.status === "playing";
    this.sheet.show(you.clues);
    this.sheet.point(you.status === "solved" ? [you.clues.length] : []);
    this.entry.element.hidden = this.giveUp.hidden = !playing;
    this.ending.hidden = playing;
    if (!playing) this.#showEnding(you);
    if (before?.you) this.#announce(before.you, you);
    this.onView(view);
  }

  /** @param {You} you */
  #showEnding(you) {
    const secret = h("b", {}, you.secret);
    const count = plural(you.clues.length, "guess");
    if (you.status === "solved") {
      fill(this.ending, h("h2", {}, "Digitally correct!"), h("p", {}, "You found ", secret, ` in ${count}.`));
    } else {
      fill(this.ending, h("h2", {}, "The secret was ", secret), h("p", {}, `You gave up after ${count}.`));
    }
  }

  /**
   * @param {You} before
   * @param {You} you
   */
  #announce(before, you) {
    const turn = you.clues.length;
    if (you.status !== before.status) {
      const solved = `Digitally correct! ${plural(turn, "guess")}.`;
      announce(you.status === "solved" ? solved : `The secret was ${spell(you.secret ?? "")}.`);
      this.ending.scrollIntoView({ block: "nearest" });
    } else if (turn > before.clues.length) {
      const clue = you.clues[turn - 1];
      announce(`Guess ${turn}, ${spell(clue.guess)}: ${vocabulary().say(clue)}.`);
    }
  }

  /** @param {string} guess */
  async #guess(guess) {
    const view = /** @type {View & { you: You }} */ (this.view);
    const path = `/api/v1/matches/${view.id}`;
    // A retry goes out under its first turn number, which is how the server knows it for one.
    if (this.#unanswered?.guess !== guess) this.#unanswered = { turn: view.you.clues.length + 1, guess };
    try {
      this.#answered(await call("POST", `${path}/guesses`, this.#unanswered));
      this.#unanswered = null;
    } catch (error) {
      if (error instanceof Refusal && error.status >= 400 && error.status < 500) {
        this.#unanswered = null;
        if (error.status === 409) this.#answered(await call("GET", path));
        this.sheet.point(error.row ? [error.row] : []);
      }
      throw error;
    }
  }

  async #giveUp() {
    const path = `/api/v1/matches/${this.view?.id}/resignation`;
    const text = "This ends the game and shows the secret.";
    if (await ask({ title: "Das Quitten Switchen", text, yes: "Yes, give up" })) {
      this.#answered(await call("POST", path));
    }
  }

  /**
   * An answer that comes after the player has moved on must not bring the old game back.
   * @param {View} view
   */
  #answered(view) {
    if (view.id === this.view?.id) this.show(view);
  }
}
