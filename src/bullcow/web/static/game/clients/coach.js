// Hints, reviews, the check of a paper game, and the computer's guesses.

/** @import { MatchAccess } from "../call-types.js" */
/** @import * as Api from "../types.js" */

import { asBody, request } from "../client.js";

/** @param {MatchAccess} match @param {Api.HintRequest} body what the player knows already */
export const hint = ({ id }, body) => request("POST /page/matches/{id}/hint", { id, body });

/** @param {MatchAccess} match @param {Api.CitedStep[]} found */
export const retell = ({ id }, found) => request("POST /page/matches/{id}/found", { id, body: { found } });

/** @param {MatchAccess} match */
export const survey = ({ id }) => request("POST /page/matches/{id}/survey", { id });

/** @param {MatchAccess} match @param {string} guess */
export const checkGuess = ({ id }, guess) =>
  request("POST /page/matches/{id}/guess-check", { id, body: { guess } });

/** @param {MatchAccess} match @param {Api.Claim[]} notes */
export const checkNotes = ({ id }, notes) =>
  request("POST /page/matches/{id}/notes-check", { id, body: { notes } });

/** @param {MatchAccess} match @param {string} round */
export const reviewRound = ({ id }, round) =>
  request("GET /page/matches/{id}/review/{round}", { id, params: { round } });

/**
 * Only a room's host may review another player's board.
 * @param {MatchAccess} match @param {string} round @param {string} seat
 */
export const reviewSeat = ({ id }, round, seat) =>
  request("GET /page/matches/{id}/review/{round}/{seat}", { id, params: { round, seat } });

/**
 * The player did not ask for this, so they are not shown that it is waiting.
 * @param {MatchAccess} match @param {number} round
 */
export const par = ({ id, token }, round) =>
  request("GET /page/matches/{id}/par", { id, token, params: { round }, isQuiet: true });

/** @param {string} game its id in the history */
export const reviewPastGame = (game) => request("GET /page/history/{game}/review", { params: { game } });

export const paperOptions = () => request("GET /page/paper");

/** @param {Api.Paper} paper */
export const checkPaperGame = (paper) => request("POST /page/paper", { body: paper });

/** @param {Api.PaperTable} table */
export const checkPaperTable = (table) => request("POST /page/paper/table", { body: table });

/** The computer's next guess at a player's number. @param {Omit<Api.ScoredGame, "rules"> & { rules: Api.Rules }} game */
export const solve = (game) => request("POST /page/solve", { body: { ...game, rules: asBody(game.rules) } });

/** @param {Omit<Api.TypedScore, "rules"> & { rules: Api.Rules }} typed */
export const readScore = (typed) =>
  request("POST /page/solve/score", { body: { ...typed, rules: asBody(typed.rules) } });
