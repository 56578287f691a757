// Live duels, duels on one device or with the computer, and parties.

/** @import { MatchAccess } from "../call-types.js" */
/** @import * as Api from "../types.js" */

import { asBody, download, request } from "../client.js";
import { variantOf } from "../settings.js";

export const unfinishedMatches = async () => (await request("GET /api/v1/matches")).matches;

/**
 * The computer's mean number of guesses, by level.
 * @returns {Promise<(rules: Api.Rules) => Record<string, Api.Mean>>}
 */
export async function levelMeans() {
  const means = await request("GET /page/levels");
  return (rules) => means[`${variantOf(rules)} ${rules.digits}`];
}

/** @param {string} code */
export const findRoom = (code) => request("GET /api/v1/rooms/{code}", { params: { code } });

/** @param {MatchAccess} match */
export const invitationLink = ({ id }) => request("GET /api/v1/matches/{id}/invitation", { id });

/** @param {MatchAccess} match @param {Api.NewSeat} body */
export const join = ({ id, token }, body) => request("POST /api/v1/matches/{id}/seats", { id, token, body });

/** A link that moves this browser's seat to another device. @param {MatchAccess} match */
export const seatLink = ({ id }) => request("POST /api/v1/matches/{id}/tickets", { id });

/** @param {MatchAccess} match @param {string} ticket */
export const takeSeat = ({ id }, ticket) =>
  request("POST /api/v1/matches/{id}/transfer", { id, body: { ticket } });

/** @param {MatchAccess} match @param {Api.Offer} body */
export const rematch = ({ id, token }, body) =>
  request("POST /api/v1/matches/{id}/rematch", { id, token, body });

/** @param {MatchAccess} match */
export const callOff = ({ id, token }) => request("POST /api/v1/matches/{id}/call-off", { id, token });

/** @param {MatchAccess} match @param {string | null} secret */
export const setSecret = ({ id, token }, secret) =>
  request("POST /api/v1/matches/{id}/secret", { id, token, body: { secret } });

/** @param {MatchAccess} match @param {Api.Routes["PATCH /api/v1/matches/{id}"]["body"]} body */
export const setRoomOptions = ({ id, token }, body) =>
  request("PATCH /api/v1/matches/{id}", { id, token, body });

/** @param {MatchAccess} match @param {number} seat @param {string} name */
export const renamePlayer = ({ id, token }, seat, name) =>
  request("PATCH /api/v1/matches/{id}/seats/{seat}", { id, token, params: { seat }, body: { name } });

/** @param {MatchAccess} match @param {number} seat */
export const removePlayer = ({ id, token }, seat) =>
  request("DELETE /api/v1/matches/{id}/seats/{seat}", { id, token, params: { seat } });

/** @param {MatchAccess} match @param {number} seat */
export const letBackIn = ({ id, token }, seat) =>
  request("PATCH /api/v1/matches/{id}/seats/{seat}", {
    id,
    token,
    params: { seat },
    body: { removed: false },
  });

/** @param {MatchAccess} match @param {number} round */
export const endRound = ({ id, token }, round) =>
  request("POST /api/v1/matches/{id}/reveal", { id, token, body: { round } });

/** @param {MatchAccess} match */
export const startRound = ({ id, token }) => request("POST /api/v1/matches/{id}/start", { id, token });

/** @param {MatchAccess} match @param {number | null} setter a seat, or null for the computer @param {Api.Rules} rules */
export const nextRound = ({ id, token }, setter, rules) =>
  request("POST /api/v1/matches/{id}/rounds", { id, token, body: { setter, rules: asBody(rules) } });

/** @param {MatchAccess} match */
export const results = ({ id }) => request("GET /api/v1/matches/{id}/results", { id });

/** @param {MatchAccess} match @param {"comma" | "semicolon"} separator */
export const resultsFile = async ({ id }, separator) =>
  (await download("GET /api/v1/matches/{id}/results.csv", { id, params: { separator } })).file;

/** @param {MatchAccess} match @param {Api.ShownBoard} body */
export const project = ({ id }, body) => request("PUT /page/matches/{id}/projection", { id, body });

/** @param {MatchAccess} match */
export const stopProjecting = ({ id }) => request("DELETE /page/matches/{id}/projection", { id });

/** @param {MatchAccess} match */
export const slides = ({ id }) => request("GET /page/matches/{id}/projection", { id });

export const rooms = () => request("GET /page/rooms");

/** @param {Api.NewSeat & { rules: Api.Rules }} duel */
export const startDuelHere = (duel) =>
  request("POST /page/duels", { body: { ...duel, rules: asBody(duel.rules) } });
