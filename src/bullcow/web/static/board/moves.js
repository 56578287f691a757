// Guessing and giving up. A board loads this at the player's first key, since drawing needs none of it.

/** @import { View, You } from "../game/types.js" */
/** @import { Board } from "./board.js" */

import * as client from "../game/client.js";
import { t } from "../text/messages.js";
import { askToConfirm } from "../ui/dialogs.js";
import { clearError } from "../ui/errors.js";

export class Moves {
  /**
   * A guess with no answer yet, which may have counted.
   * @type {{ key: string, turn: number, guess: string, failed?: true } | null}
   */
  #unanswered = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {string} guess @returns {Promise<void>} */
  async guess(guess) {
    const { board } = this;
    const { key } = board;
    const view = /** @type {View & { you: You }} */ (board.view);
    const match = { id: view.id, token: board.token };
    if (view.you.can_hint && board.strict.checked) await this.#checkStrictly(match, guess);
    // A retry keeps its first turn number, so that the game counts it only once.
    const earlier = this.#unanswered;
    const turn = earlier?.key === key && earlier.guess === guess ? earlier.turn : view.you.clues.length + 1;
    this.#unanswered = { key, turn, guess };
    try {
      this.#showAnswer(await client.guess(match, { turn, guess, round: view.round }));
      this.#unanswered = null;
    } catch (error) {
      if (error instanceof client.Refusal && error.kind !== "unanswered") {
        this.#unanswered = null;
        if (error.kind === "conflict") this.#showAnswer(await client.viewMatch(match));
        // The turn has come meanwhile, so the refusal is out of date.
        if (error.code === "not_your_turn" && board.view?.you?.can_guess) return this.guess(guess);
        board.guessTable.highlight(error.row ? [error.row] : []);
      } else if (board.view?.you?.clues[turn - 1]?.guess === guess) {
        // Only the answer was lost: following the match has brought the row.
        this.#unanswered = null;
        return;
      } else if (this.#unanswered) this.#unanswered.failed = true;
      throw error;
    }
  }

  /**
   * A guess whose answer was lost needs no retry once its row arrives.
   * @param {You} you
   */
  settleUnanswered(you) {
    const sent = this.#unanswered;
    if (!sent?.failed || sent.key !== this.board.key || you.clues[sent.turn - 1]?.guess !== sent.guess)
      return;
    this.#unanswered = null;
    clearError();
    this.board.entry.drop(sent.guess);
  }

  async giveUp() {
    const { id, round, room, you } = /** @type {View} */ (this.board.view);
    if (you?.status !== "playing") return;
    const text = room
      ? t("The others play on. You will see the secret when the round ends.")
      : t("This ends your game and shows the secret.");
    if (await askToConfirm({ title: t("Das Quitten Switchen"), text, yes: t("Yes, give up") })) {
      this.#showAnswer(await client.giveUp({ id, token: this.board.token }, round));
    }
  }

  /**
   * Strict play refuses a guess that contradicts a row. The game counts a refusal as help.
   * @param {import("../game/call-types.js").MatchAccess} match
   * @param {string} guess
   */
  async #checkStrictly(match, guess) {
    const table = this.board.guessTable;
    const broken = table.clues.length > 0 && (await client.checkStrictly(match, guess));
    if (!broken) return;
    table.highlight([broken.row]);
    throw new Error(t("That contradicts row {row}. {why}", { row: broken.row, why: broken.text }));
  }

  /**
   * An answer that comes after the player has moved on must not bring the old game back.
   * @param {View} view
   */
  #showAnswer(view) {
    if (this.board.isShowing(view)) this.board.show(view);
  }
}
