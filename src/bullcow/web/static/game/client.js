// The page's way to the game, with the calls that the first screen makes. clients/ has the others, by topic.
// Each function that fails throws a `Refusal`. A place that the player has left gets no answer.

/** @import { MatchAccess } from "./call-types.js" */
/** @import * as Api from "./types.js" */

import { duringVisit, onLeave, unlessLeft } from "../visit.js";
import * as host from "./host.js";

export { events, GUEST, Refusal } from "./calls.js";
export {
  chooseLanguage,
  exportAddress,
  hasServer,
  storagePrefix,
  unreachableText,
  waitingText,
  welcome,
} from "./host.js";

/** @type {typeof host.request} */
export const request = (route, options) => unlessLeft(host.request(route, options));

/** @type {typeof host.download} */
export const download = (route, options) => unlessLeft(host.download(route, options));

/** @type {typeof host.follow} */
export function follow(match, onView, onConnection) {
  const { signal } = duringVisit();
  // A view may be on its way when the player leaves.
  const stop = host.follow(match, (view) => signal.aborted || onView(view), onConnection);
  onLeave(stop);
  return stop;
}

/** The game checks a rule set's name itself, so any may be sent. */
export const asBody = (/** @type {Api.Rules} */ rules) => /** @type {Api.RulesBody} */ (rules);

/** @param {Omit<Api.NewMatch, "rules"> & { rules: Api.Rules }} match */
export const startMatch = (match) =>
  request("POST /api/v1/matches", { body: { ...match, rules: asBody(match.rules) } });

export const unfinishedSoloGames = () => request("GET /page/unfinished");

/** @param {MatchAccess} match */
export const viewMatch = ({ id, token }) => request("GET /api/v1/matches/{id}", { id, token });

/** @param {MatchAccess} match @param {Api.NewGuess} body */
export const guess = ({ id, token }, body) =>
  request("POST /api/v1/matches/{id}/guesses", { id, token, body });

/** @param {MatchAccess} match @param {number} round */
export const giveUp = ({ id, token }, round) =>
  request("POST /api/v1/matches/{id}/resignation", { id, token, body: { round } });

/** @param {MatchAccess} match @param {string} guess */
export const checkStrictly = ({ id }, guess) =>
  request("POST /page/matches/{id}/guess-check", { id, body: { guess, strict: true } });

/** @param {{ isQuiet: boolean }} options */
export const watchedDuels = (options) => request("GET /page/duels", options);
