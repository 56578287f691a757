// The player's own board in a match: its guesses, entry, notepad and ending, on a screen.

/** @import { View, You } from "../game/types.js" */

import { areSameRules, ruleSet } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { announce, h } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { loadModule, loadStyles } from "../ui/loading.js";
import { digitByDigit, GuessTable } from "./guess-table.js";
import { GuessEntry } from "./input/guess-entry.js";
import { Screen } from "./screen.js";
import { Legend, vocabulary, vocabularyChooser } from "./vocabulary.js";

const loadEnding = () => loadModule("ending/ending.js", "ending/ending.css");

export class Board {
  /** @type {View | undefined} */
  view;
  /**
   * The token of whoever plays it, if that is not this browser's own player.
   * @type {import("../game/call-types.js").MatchAccess["token"]}
   */
  token;
  /** The board's name in this browser's storage. */
  key = "";
  /** @type {import("../coach/panel.js").CoachPanel | undefined} */
  #coach;
  /** @type {import("./moves.js").Moves | undefined} */
  #moves;
  /** While the board is a preview, this gets the real view shown. @type {(() => Promise<void>) | null} */
  #open = null;
  #onView;
  #showEnding;

  /**
   * @param {{ onView?: (view: View) => void, showEnding?: typeof showUsualEnding }} [page]
   *   `onView` gets each newer view, and `showEnding` is told whether the game has ended just now.
   */
  constructor({ onView, showEnding = showUsualEnding } = {}) {
    this.#onView = onView;
    this.#showEnding = showEnding;
    this.rulesLine = h("p", { class: "rules-line" });
    this.legend = new Legend();
    this.guessTable = new GuessTable();
    this.entry = new GuessEntry((text) => this.#guess(text));
    this.screen = new Screen(this.guessTable, this.entry);
    this.notepad = this.screen.notepad;
    this.problem = errorLine();
    this.ending = h("div", { class: "ending", tabindex: "-1", hidden: true });
    /** The page's own buttons for the ending, such as "New game". */
    this.offers = h("div", { class: "offers" });
    this.giveUp = busyButton(t("Give up"), this.problem, () => this.#giveUp());
    this.giveUp.append(h("span", { class: "nickname", "aria-hidden": "true" }, t("Das Quitten Switchen")));
    this.hint = busyButton(t("Hint"), this.problem, () => this.#hint());
    this.strict = h("input", { type: "checkbox", checked: readStored("strict") });
    this.strict.onchange = () => writeStored("strict", this.strict.checked);
    this.strictOption = h(
      "label",
      { class: "option quiet" },
      this.strict,
      t("Strict play: refuse a guess that contradicts a row. A refusal counts as help."),
    );
    // The first guess then waits for no download. If this fails, the guess tries again.
    this.entry.onFirstDigit = () => {
      this.#loadMoves().catch(() => {});
      loadStyles("board/motion.css").catch(() => {});
    };
    const { screen } = this;
    screen.spare.before(this.problem);
    screen.spare.append(this.legend.goal, this.legend.counts, this.rulesLine);
    screen.addPanel(this.ending);
    screen.actions.append(this.hint, this.giveUp);
    screen.options.prepend(vocabularyChooser(), this.strictOption);
  }

  get isPreview() {
    return this.#open !== null;
  }

  /**
   * Draw what the game is expected to be. The player can type and take notes, and their moves wait.
   * @param {View} view with no id if the game is yet to be made
   * @param {() => Promise<void>} open shows the real view, or fails
   */
  preview(view, open) {
    this.#open = open;
    this.guessTable.element.setAttribute("aria-busy", "true");
    this.#draw(view);
  }

  /** Wait for the real view, and for the guesses that were made during the preview. */
  async catchUp() {
    if (!this.#open) return;
    await this.#endPreview();
    await this.entry.allSent;
  }

  /** One preview can give way to another while it waits. */
  async #endPreview() {
    while (this.#open) await this.#open();
  }

  /** @param {View} view */
  show(view) {
    // Views come both as answers and from following the match, so an older one can arrive later.
    if (!this.#open && this.isShowing(view) && view.revision <= (this.view?.revision ?? 0)) return;
    this.#open = null;
    this.guessTable.element.removeAttribute("aria-busy");
    this.#draw(view);
  }

  /** @param {View} view */
  isShowing(view) {
    return view.id !== "" && view.id === this.view?.id && view.you?.seat === this.view.you?.seat;
  }

  /** @param {View} view */
  #draw(view) {
    const before = this.isShowing(view) && this.view?.round === view.round ? this.view.you : null;
    const previous = this.view;
    this.view = view;
    const you = /** @type {You} */ (view.you);
    if (!before) {
      const rules = ruleSet(view.rules);
      this.key = `${view.id}:${view.round}:${you.seat}`;
      this.rulesLine.textContent = rules.summary;
      this.legend.reset();
      // An empty preview becomes the game, with what was typed and noted on it.
      const wasEmpty = previous?.id === "";
      const fits = wasEmpty && areSameRules(previous.rules, rules);
      if (wasEmpty) {
        if (!fits) this.notepad.save(null);
        this.entry.moveTo(this.key);
        this.notepad.moveTo(this.key);
      }
      if (!fits) {
        this.entry.reset(rules, this.key);
        this.notepad.reset(rules, this.key);
        this.screen.setRules(rules);
      }
      if (readStored(`found:${this.key}`)) loadShowingError(this.problem, () => this.#loadCoach());
    }
    // A player who has left a shared board can still watch it.
    this.guessTable.show(view.mode === "together" ? (view.room?.clues ?? []) : you.clues, Boolean(before));
    this.entry.earlier = this.guessTable.clues.map((clue) => clue.guess);
    this.entry.turn.textContent = `${this.guessTable.clues.length + 1}`;
    this.#moves?.settleUnanswered(you);
    if (before?.waits_for_turn && !you.waits_for_turn) this.entry.clearRefusal();
    if (before?.clues.length !== you.clues.length || !you.can_guess) {
      this.#coach?.close();
      this.guessTable.highlight([]);
    }
    this.hint.hidden = this.strictOption.hidden = !you.can_hint;
    // Out of turn the field stays, so that the next guess can be typed meanwhile.
    const canType = you.can_guess || Boolean(you.waits_for_turn);
    this.screen.allowTyping(canType);
    this.giveUp.hidden = !canType;
    if (you.status === "playing" && !you.secret) {
      this.ending.hidden = true;
      if (before && you.clues.length > before.clues.length) this.#announceScore(you.clues);
    } else if (before?.status !== you.status || before.secret !== you.secret) {
      const isNews = before !== null && before?.status !== you.status;
      loadShowingError(this.problem, () => this.#showEnding(this, isNews));
    }
    this.#onView?.(view);
  }

  async #loadCoach() {
    const { CoachPanel } = await loadModule("coach/panel.js", "coach/coach.css");
    this.#coach ??= new CoachPanel(this);
    return this.#coach;
  }

  async #hint() {
    const [coach] = await Promise.all([this.#loadCoach(), this.catchUp()]);
    if (this.view?.you?.can_hint) await coach.open();
  }

  /** @param {You["clues"]} clues */
  #announceScore(clues) {
    const clue = clues[clues.length - 1];
    const slots = { turn: clues.length, guess: digitByDigit(clue.guess), score: vocabulary().describe(clue) };
    announce(t("Guess {turn}, {guess}: {score}.", slots));
    // The player's own guess is usually followed by another. A teammate's must not change the keys.
    const { mode, room, you } = /** @type {View} */ (this.view);
    if (mode !== "together" || room?.authors.at(-1) === you?.seat) this.screen.showKeypad();
    // A win then shows without a wait. If this fails, the ending tries again.
    loadEnding().catch(() => {});
  }

  async #loadMoves() {
    if (!this.#moves) {
      const { Moves } = await loadModule("board/moves.js");
      this.#moves ??= new Moves(this);
    }
    return this.#moves;
  }

  /** @param {string} guess */
  async #guess(guess) {
    const moves = await this.#loadMoves();
    await this.#endPreview();
    await moves.guess(guess);
  }

  async #giveUp() {
    const [moves] = await Promise.all([this.#loadMoves(), this.catchUp()]);
    await moves.giveUp();
  }
}

/** @param {Board} board @param {boolean} isNews */
async function showUsualEnding(board, isNews) {
  const { key } = board;
  const { showEnding } = await loadEnding();
  if (key === board.key) showEnding(board, isNews);
}
