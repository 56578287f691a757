// The game in which the computer guesses. This browser keeps it, and sends all of it each time.

/** @import { Row, Rules, Solving } from "../game/types.js" */

import * as client from "../game/client.js";
import * as coachClient from "../game/clients/coach.js";
import { settings } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";

/** @typedef {{ rules: Rules, clues: Row[] }} Game */
/**
 * @typedef {object} Request
 * @property {Game} game
 * @property {string | null} [ownGuess] to be scored in place of the computer's
 * @property {string | null} [secret] told to find a slip, and never stored
 */
/** @typedef {Request & { answer: Solving }} Position */

/**
 * @param {Request} request
 * @returns {Promise<Position>}
 */
export async function evaluate({ game, ownGuess, secret }) {
  const answer = await coachClient.solve({ ...game, own_guess: ownGuess, secret });
  return { game, ownGuess: ownGuess && answer.standing.guess, secret, answer };
}

/** @param {Position} position */
export function save({ game, ownGuess }) {
  writeStored("solve", game);
  writeStored("draft:solve-unscored", ownGuess || null);
}

/** The game that this browser was on, or a new one if what is stored is not a valid game. */
export async function resume() {
  const game = readStored("solve");
  const ownGuess = readStored("draft:solve-unscored");
  if (game?.rules?.name && game.rules.digits && game.clues) {
    for (const request of ownGuess ? [{ game, ownGuess }, { game }] : [{ game }]) {
      try {
        return await evaluate(request);
      } catch (error) {
        if (!(error instanceof client.Refusal && ["invalid", "conflict"].includes(error.kind))) throw error;
      }
    }
  }
  return evaluate({ game: { rules: settings.default_rules, clues: [] } });
}
