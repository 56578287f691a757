// What a board shows once its game is over.

/** @import { View, You } from "../game/types.js" */
/** @import { Board } from "../board/board.js" */

import { writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { announce, h, setChildren } from "../ui/dom.js";
import { isTaken } from "../ui/typing.js";
import { comparison } from "./comparison.js";
import { throwConfetti } from "./confetti.js";
import { showShare } from "./share.js";
import { endingText, spokenEnding } from "./wording.js";

/**
 * @param {Board} board
 * @param {boolean} isNews whether the game has ended just now
 */
export function showEnding(board, isNews, { isShareable = true } = {}) {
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
  const canShare = solved && isShareable;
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
  board.ending.hidden = false;
  // A room has the ending in a panel of its own.
  const panel = /** @type {HTMLElement | null} */ (board.ending.closest(".panel"));
  board.screen.show(panel);
  // The panel keeps its scroll while hidden, and the result is at its top.
  panel?.scrollTo(0, 0);
  if (isNews) markTheEnd(board, board.ending, you, solved && !hasLost);
}

/**
 * Announce a game that has just ended, and move the focus to its result.
 * @param {Board} board
 * @param {HTMLElement} result
 * @param {Parameters<typeof spokenEnding>[0]} game
 */
export function markTheEnd(board, result, game, isWon = game.status === "solved") {
  announce(spokenEnding(game));
  if (isWon) throwConfetti(result);
  // The focus avoids the buttons, since a second Enter would press one.
  const focused = /** @type {Element} */ (document.activeElement);
  if (focused === board.entry.input || !isTaken(focused)) result.focus({ preventScroll: true });
}
