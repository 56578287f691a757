// The game in this browser, with no server. server/host.js has the same exports.

/** @import { Options } from "../call-types.js" */
/** @import { MatchAccess } from "../call-types.js" */
/** @import { Routes, View, Welcome } from "../types.js" */
/** @import { Request } from "./workers.js" */

import { locale, t } from "../../text/messages.js";
import { GUEST, Refusal, reportWaiting } from "../calls.js";
import { embedded, LANGUAGE_KEY, site, storageName } from "./site.js";
import { FAILURES, PythonWorker, refusalFor } from "./workers.js";

export const hasServer = false;
export const storagePrefix = `${storageName}:`;
export const exportAddress = "#/history";
export const unreachableText = FAILURES.download;
export const waitingText = () => t("One moment…");

// A server allows the solver 14 s, and a phone can be ten times as slow.
const COACH_TIMEOUT_MS = 140_000;
const IDLE_COACH_MS = 5 * 60_000;
const GUESS = "POST /api/v1/matches/{id}/guesses";

const coach = new PythonWorker({});
const game = new PythonWorker({ solver: coach, onProgress: showProgress });
let guesses = 0;

/** The build has worked the welcome out, so the page can be drawn while Python starts. @returns {Promise<Welcome>} */
export async function welcome() {
  if (!("WebAssembly" in self && "DecompressionStream" in self)) throw refusalFor("old");
  // A failure is told to whoever makes a call.
  game.start().catch(() => {});
  stopCoachWhenHidden();
  return embedded("welcome");
}

/** @param {string} tag */
export async function chooseLanguage(tag) {
  try {
    localStorage.setItem(LANGUAGE_KEY, tag);
  } catch {
    throw new Error(
      t("This browser does not let the game save anything. Allow this site to keep data, and try again."),
    );
  }
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Options<Routes[Route]["body"]>} [options]
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export async function request(route, options = {}) {
  const { answer } = await call(route, options);
  if (route === GUESS) afterGuess();
  return answer;
}

/** @param {keyof Routes} route @param {Options<never>} options */
export async function download(route, options) {
  const { text, type, warnings } = (await call(route, options)).download;
  return { file: new Blob([text], { type }), warnings };
}

/**
 * Call `onView` whenever the match may have changed, in this tab or another.
 * @param {MatchAccess} match its token may change meanwhile
 * @param {(view: View) => void} onView
 * @returns {() => void} stops following
 */
export function follow(match, onView) {
  const changes = new BroadcastChannel(storageName);
  let isFollowing = true;
  const look = async () => {
    const { id, token } = match;
    const { answer } = JSON.parse(await game.ask("view", [encoded({ id, token })]));
    if (answer && isFollowing && token === match.token) onView(answer);
  };
  // The player did not ask, so a failure waits for their next move to be told.
  changes.onmessage = () => look().catch(() => {});
  return () => {
    isFollowing = false;
    changes.close();
  };
}

/** @param {keyof Routes} route @param {Options<unknown>} options */
async function call(route, options) {
  const args = [encoded(options, route), ...(options.file ? [options.file] : [])];
  const asking = site.coachRoutes.includes(route)
    ? coach.ask("call", args, options.timeoutMs ? undefined : COACH_TIMEOUT_MS)
    : game.ask("call", args);
  if (!options.isQuiet) reportWaiting(asking);
  const result = JSON.parse(await asking);
  if (result.problem) throw new Refusal(result.problem);
  return result;
}

/** @param {Options<unknown>} options @param {string} [route] */
function encoded({ id, token, params, body }, route) {
  /** @type {Request} */
  const request = { route, params: { id, ...params }, body, isGuest: token === GUEST, language: locale };
  return JSON.stringify(request);
}

function afterGuess() {
  guesses += 1;
  // There is now something to lose. Some browsers ask the player, so this is not done on arrival.
  if (guesses === 1) navigator.storage?.persist?.().catch(() => {});
  // A hint or a review is likely to follow, and the coach takes seconds to start.
  if (guesses === 3) coach.start().catch(() => {});
}

/** A phone closes the hidden tabs that hold the most memory. */
function stopCoachWhenHidden() {
  let timer = 0;
  document.addEventListener("visibilitychange", () => {
    clearTimeout(timer);
    if (document.hidden) timer = setTimeout(() => coach.isBusy || coach.stop("slow"), IDLE_COACH_MS);
  });
}

// These two draw with the page's own modules, which import this one, so they are loaded afterwards.

/** @param {number | null} bytes */
function showProgress(bytes) {
  import("./progress.js").then((progress) => progress.show(bytes)).catch(() => {});
  // The offline copy waits for the start to end, so as not to slow the first score.
  if (bytes === null) import("./footer.js").then((footer) => footer.show()).catch(() => {});
}
