// What a board says once its game is over.

/** @import { View, You } from "../game/types.js" */
/** @import { Board } from "../board/board.js" */

import { digitByDigit } from "../board/guess-table.js";
import { writeStored } from "../storage.js";
import { rich, richPlural, t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { announce, h, setChildren } from "../ui/dom.js";
import { comparison } from "./comparison.js";
import { throwConfetti } from "./confetti.js";
import { showShare } from "./share.js";

/**
 * @param {Board} board
 * @param {boolean} isNews whether the game has ended just now
 */
export function showEnding(board, isNews) {
  const view = /** @type {View & { you: You }} */ (board.view);
  const { you } = view;
  const { title, text } = endingText(view.mode, you, h("b", {}, you.secret));
  const solved = you.status === "solved";
  if (solved) writeStored("has-won", true);
  // The review's page opens as this browser's own player, so it cannot show the second player's game.
  const review =
    you.can_review &&
    !board.token &&
    h("a", { class: "button", href: `/review/${view.id}/${view.round}` }, t("Review this game"));
  const share = () => showShare(view.rules, { clues: board.guessTable.clues, hinted: you.hinted });
  // A duel compares with the rival, and a shared board is nobody's own game.
  const isCompared = solved && (view.mode === "solo" || view.mode === "race");
  const canShare = solved && board.canShare;
  const canSend = canShare && view.mode !== "together" && !board.token;
  const sendAddress = `/send?game=${view.id}&round=${view.round}`;
  const hasLost =
    view.mode === "duel" && view.seats.some(({ seat, place }) => seat === you.seat && place === 2);
  board.ending.classList.toggle("solved", solved);
  board.ending.classList.add(view.mode === "duel" ? "brief" : "centred");
  setChildren(
    board.ending,
    h("h2", {}, title),
    h("p", {}, text),
    isCompared && comparison(view, you.clues.length),
    h(
      "div",
      { class: "buttons" },
      board.offers,
      review,
      canShare && busyButton(t("Share"), board.problem, share),
      canSend && h("a", { class: "button", href: sendAddress }, t("Send this number")),
    ),
  );
  if (isNews) announce(spokenEnding(you));
  if (isNews && solved && !hasLost) throwConfetti(board.ending);
}

/** What a screen reader says when a game ends. @param {Pick<You, "status" | "clues" | "secret">} game */
export function spokenEnding({ status, clues, secret }) {
  if (status === "solved")
    return tPlural("Digitally correct! {count} guess.", "Digitally correct! {count} guesses.", clues.length);
  return secret ? t("The secret was {secret}.", { secret: digitByDigit(secret) }) : t("You gave up.");
}

/**
 * @param {View["mode"]} mode
 * @param {You} you
 * @param {string | Node} secret
 */
export function endingText(mode, { status, hinted, clues, secret: known }, secret) {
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
