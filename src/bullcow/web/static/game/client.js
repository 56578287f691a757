// The page's only way to the game. Only this folder knows how the game is reached.
// Each function that fails throws a `Refusal`. A place that the player has left gets no answer.

/** @import * as Api from "./types.js" */

/**
 * A match, and who acts in it. A view serves as one, for this browser's own player.
 * @typedef {object} MatchAccess
 * @property {string} id
 * @property {string | null} [token] another player's; null for a spectator; left out for this browser's
 */

import { unlessLeft } from "../visit.js";
import * as host from "./host.js";
import { variantOf } from "./settings.js";
import { asBody, request } from "./solo-client.js";

export * from "./solo-client.js";

// This is a little more than the server allows for moving or deleting a history.
const HISTORY_TIMEOUT_MS = 200_000;

/** @type {typeof host.download} */
const download = (route, options) => unlessLeft(host.download(route, options));

// Playing with other people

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

/** The start of a link that other people can open. */
export const sharedOrigin = () => request("GET /page/origin");

/** The rows of a QR code, with 1 for dark. @param {string} url */
export const qrCode = (url) => request("POST /page/qr", { body: { url } });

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

// Playing by link

/** @param {string} link may have other text around it */
export const identifyLink = (link) => request("POST /page/links/identify", { body: { link } });

export const linkDuels = () => request("GET /page/links/duels");

/** @param {Api.NewSeat & { rules: Api.Rules }} duel */
export const startLinkDuel = (duel) =>
  request("POST /page/links/duels", { body: { ...duel, rules: asBody(duel.rules) } });

/** @param {string} link @param {Api.DuelLink["side"]} [side] the player's, once the game has asked for it */
export const openLinkDuel = (link, side) => request("POST /page/links/duels/open", { body: { link, side } });

/** Return the duels that are left. @param {string} link */
export const deleteLinkDuel = (link) => request("POST /page/links/duels/delete", { body: { link } });

/** Make the reply, or offer a rematch. @param {Api.DuelAnswer} body */
export const setLinkDuelNumber = (body) => request("POST /page/links/duels/number", { body });

/** @param {Api.WonGame} body */
export const sendNumber = (body) => request("POST /page/links/numbers", { body });

/** @param {string} link */
export const openLinkNumber = (link) => request("POST /page/links/numbers/open", { body: { link } });

/** @param {Api.NumberAnswer} body */
export const answerLinkNumber = (body) => request("POST /page/links/numbers/answer", { body });

// One player on several devices

/** @param {{ isQuiet: boolean }} [options] */
export const deviceLinkStatus = (options) => request("GET /api/v1/device-link", options);

export const newDeviceLink = () => request("POST /api/v1/device-link");

/** @param {boolean} signOut */
export const revokeDeviceLink = (signOut) =>
  request("DELETE /api/v1/device-link", { body: { sign_out: signOut } });

/** @param {string} key */
export const useDeviceLink = (key) => request("POST /api/v1/devices", { body: { key } });

// The coach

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

// Puzzles

export const puzzleKinds = () => request("GET /page/puzzles/kinds");

/** @param {Api.Rules} rules @param {{ level?: string }} [options] */
export function newPuzzle(rules, options) {
  const body = /** @type {Api.Routes["POST /page/puzzles/new"]["body"]} */ ({ rules, ...options });
  return request("POST /page/puzzles/new", { body });
}

/** @param {string} link */
export const openPuzzle = (link) => request("POST /page/puzzles/open", { body: { link } });

/** @param {string} link @param {string} answer */
export const answerPuzzle = (link, answer) =>
  request("POST /page/puzzles/answer", { body: { link, answer } });

/** @param {Api.HintForLink} body */
export const puzzleHint = (body) => request("POST /page/puzzles/hint", { body });

/** @param {string} link */
export const puzzleSolution = (link) => request("POST /page/puzzles/solution", { body: { link } });

/** The worked example of a worksheet. @param {Api.Rules} rules */
export const examplePuzzle = (rules) => request("POST /page/puzzles/example", { body: asBody(rules) });

/** @param {Api.Rules} rules @param {{ level: string, count: number, seed: string, earlier: string[] }} sheet */
export function nextOnSheet(rules, sheet) {
  const body = /** @type {Api.SheetRequest} */ ({ rules, ...sheet });
  return request("POST /page/puzzles/next-on-sheet", { body });
}

// Lessons

export const lessonProgress = () => request("GET /page/lessons");

/** @param {string} name */
export const lesson = (name) => request("GET /page/lessons/{name}", { params: { name } });

/** @param {string} name */
export const newDrill = (name) => request("POST /page/lessons/{name}/drill", { params: { name } });

/** @param {string} name @param {number} drills how many are right by now */
export const saveDrills = (name, drills) =>
  request("POST /page/lessons/{name}/progress", { params: { name }, body: { drills } });

/** @param {string} name */
export const restartLesson = (name) => request("DELETE /page/lessons/{name}/progress", { params: { name } });

// Practice

/** The round that is under way, or else a new one. */
export const practiceRound = () => request("POST /page/practice/round");

/** @param {string} round @param {boolean[]} results all of the round's so far */
export const savePractice = (round, results) =>
  request("POST /page/practice/results", { body: { round, results } });

/** @param {import("./types.js").SlipBody} body */
export const tryAgain = (body) => request("POST /page/practice/again", { body });

// Replies to homework

export const homeworks = () => request("GET /page/replies");

/** @param {string} text */
export const readReplies = (text) => request("POST /page/replies", { body: { text } });

/** @param {string} link */
export const senderOfReply = (link) => request("POST /page/replies/sender", { body: { text: link } });

/** @param {string} homework */
export const classResults = (homework) => request("GET /page/replies/{homework}", { params: { homework } });

/** @param {string} homework */
export const deleteHomework = (homework) =>
  request("DELETE /page/replies/{homework}", { params: { homework } });

/** @param {string} homework */
export const homeworkLink = (homework) =>
  request("GET /page/replies/{homework}/link", { params: { homework } });

/** @param {string} homework @param {"comma" | "semicolon"} separator */
export const classResultsFile = async (homework, separator) =>
  (await download("GET /page/replies/{homework}/results.csv", { params: { homework, separator } })).file;

/** @param {string} homework */
export const classSlip = (homework) =>
  request("GET /page/replies/{homework}/slip", { params: { homework }, isQuiet: true });

/** @typedef {{ homework: string, item: string | number, seat: string | number }} PupilBoard */

/** @param {PupilBoard} params */
export const reviewPupil = (params) =>
  request("GET /page/replies/{homework}/review/{item}/{seat}", { params });

/** @param {PupilBoard} params */
export const pupilSlides = (params) =>
  request("GET /page/replies/{homework}/slides/{item}/{seat}", { params });

// The daily number and the history

/** @param {string} date @param {string} today */
export const dailyStanding = (date, today) => request("POST /page/daily/standing", { body: { date, today } });

/** @param {string} date @param {string} today */
export const dailyGame = (date, today) => request("POST /page/daily/game", { body: { date, today } });

/** @param {string} today @param {number} skip how many of the newest games to leave out */
export const history = (today, skip) => request("GET /page/history", { params: { today, skip } });

/** @param {string[]} grade games to review first */
export const trend = (grade) => request("POST /page/history/trend", { body: { grade }, isQuiet: true });

export const insight = () => request("GET /page/history/insight");

export const judgeMore = () => request("POST /page/history/insight", { isQuiet: true });

export const exportHistory = () => download("GET /page/history/export", { timeoutMs: HISTORY_TIMEOUT_MS });

/** @param {Blob} file */
export const importHistory = (file) =>
  request("POST /page/history/import", { file, timeoutMs: HISTORY_TIMEOUT_MS });

export const deleteHistory = () => request("DELETE /page/history", { timeoutMs: HISTORY_TIMEOUT_MS });
