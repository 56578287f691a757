// The game on a server. browser/host.js has the same exports.

/** @import { MatchAccess } from "../call-types.js" */
/** @import { View } from "../types.js" */

import { t } from "../../text/messages.js";
import { request } from "./http.js";
import { oneTabAtATime } from "./identity.js";
import { watchMatch } from "./live.js";

export { download, request, unreachableText } from "./http.js";

export const hasServer = /** @type {boolean} */ (true);
/** The keys of local storage start with this. */
export const storagePrefix = /** @type {string} */ ("bullcow:");
/** The browser's "Save link as" needs a plain address. */
export const exportAddress = /** @type {string} */ ("/page/history/export");

export const waitingText = () => t("Waiting for the server…");

/** Make this browser a player if it is not one yet, and get the game's limits and choices. */
export const welcome = () =>
  oneTabAtATime(async () => {
    const answer = await request("GET /page/welcome");
    if (!answer.known) await request("POST /api/v1/players");
    return answer;
  });

/** @param {string} tag */
export async function chooseLanguage(tag) {
  await request("POST /page/language", { body: { tag } });
}

/**
 * Call `onView` now and whenever the match changes.
 * @param {MatchAccess} match its token may change meanwhile
 * @param {(view: View) => void} onView
 * @param {(connected: boolean) => void} [onConnection]
 * @returns {() => void} stops following
 */
export function follow(match, onView, onConnection) {
  const viewFor = (/** @type {View} */ pushed) => {
    const { id, token } = match;
    // A socket gives this browser's own view, or a spectator's. Anyone else's must be fetched.
    if (!token) return pushed;
    return request("GET /api/v1/matches/{id}", { id, token }).then((view) =>
      token === match.token ? view : null,
    );
  };
  return watchMatch(match.id, { isSpectator: match.token === null, viewFor }, onView, onConnection);
}
