// What a board says once its game is over.

/** @import { View, You } from "../game/types.js" */
/** @import { Board } from "./board.js" */

import { writeStored } from "../storage.js";
import { rich, richPlural, t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { loadModule } from "../ui/loading.js";

export class Ending {
  element = h("div", { class: "ending", tabindex: "-1", hidden: true });
  /** Its buttons. A page can put its own first. */
  offers = h("div", { class: "buttons" });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.share = busyButton(t("Share"), board.problem, () => this.#share());
  }

  /** @param {View} view @param {You} you */
  show(view, you) {
    const { title, text } = endingText(view.mode, you, h("b", {}, you.secret));
    const solved = you.status === "solved";
    if (solved) writeStored("has-won", true);
    // The review's page opens as this browser's own player, so it cannot show the second player's game.
    const review =
      you.can_review &&
      !this.board.token &&
      h("a", { class: "button", href: `/review/${view.id}/${view.round}` }, t("Review this game"));
    this.element.classList.toggle("solved", solved);
    setChildren(this.offers, review, solved && this.share);
    setChildren(this.element, h("h2", {}, title), h("p", {}, text), this.offers);
  }

  async #share() {
    const { rules, you } = /** @type {View & { you: You }} */ (this.board.view);
    const { showShare } = /** @type {typeof import("./share.js")} */ (await loadModule("board/share.js"));
    await showShare(rules, { clues: this.board.guessTable.clues, hinted: you.hinted });
  }
}

/**
 * @param {View["mode"]} mode
 * @param {You} you
 * @param {string | Node} secret
 */
function endingText(mode, { status, hinted, clues, secret: known }, secret) {
  const count = clues.length;
  if (status === "solved") {
    return { title: t("Digitally correct!"), text: solvedText(mode, hinted, count, secret) };
  }
  if (!known) return { title: t("You gave up"), text: t("You will see the secret when the round ends.") };
  const text = status === "gave_up" ? gaveUpText(hinted, count) : roundEndedText(hinted, count);
  return { title: rich("The secret was {secret}", { secret }), text };
}

/**
 * @param {View["mode"]} mode
 * @param {boolean} hinted
 * @param {number} count
 * @param {string | Node} secret
 */
function solvedText(mode, hinted, count, secret) {
  if (mode === "together") {
    return richPlural(
      "Together you found {secret} in {count} guess.",
      "Together you found {secret} in {count} guesses.",
      count,
      { secret },
    );
  }
  return hinted
    ? richPlural(
        "You found {secret} in {count} guess, with hints.",
        "You found {secret} in {count} guesses, with hints.",
        count,
        { secret },
      )
    : richPlural("You found {secret} in {count} guess.", "You found {secret} in {count} guesses.", count, {
        secret,
      });
}

/** @param {boolean} hinted @param {number} count */
function gaveUpText(hinted, count) {
  return hinted
    ? tPlural(
        "You gave up after {count} guess, with hints.",
        "You gave up after {count} guesses, with hints.",
        count,
      )
    : tPlural("You gave up after {count} guess.", "You gave up after {count} guesses.", count);
}

/** @param {boolean} hinted @param {number} count */
function roundEndedText(hinted, count) {
  return hinted
    ? tPlural(
        "The round ended after {count} guess, with hints.",
        "The round ended after {count} guesses, with hints.",
        count,
      )
    : tPlural("The round ended after {count} guess.", "The round ended after {count} guesses.", count);
}
