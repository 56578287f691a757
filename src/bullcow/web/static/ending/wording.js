// How a game's end is put into words.

/** @import { View, You } from "../game/types.js" */

import { digitByDigit } from "../board/guess-table.js";
import { rich, richPlural, t, tPlural } from "../text/messages.js";

/** What a screen reader says. @param {Pick<You, "status" | "clues" | "secret">} game */
export function spokenEnding({ status, clues, secret }) {
  if (status === "solved")
    return tPlural("Digitally correct! {count} guess.", "Digitally correct! {count} guesses.", clues.length);
  return secret ? t("The secret was {secret}.", { secret: digitByDigit(secret) }) : t("You gave up.");
}

/**
 * @param {View["mode"]} mode
 * @param {Pick<You, "status" | "hinted" | "clues" | "secret">} you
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
