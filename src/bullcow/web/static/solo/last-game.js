// The solo game that this browser was on. A copy of its view lets the board be drawn before the game answers.

/** @import { Rules, View } from "../game/types.js" */

import * as client from "../game/client.js";
import { settings, variantOf } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { isReturn } from "../ui/navigation.js";

/** @param {View} view */
export function rememberGame(view) {
  writeStored("solo", { id: view.id, rules: view.rules });
  writeStored("solo-view", view);
}

/** A reload keeps the result on screen. A new visit starts a new game. @param {View} view */
const staysOnScreen = (view) => view.status === "playing" || isReturn();

/** @param {Rules} rules */
export const newSoloGame = (rules) => client.startMatch({ mode: "solo", rules });

/** The game that this browser was on; failing that its newest unfinished one, or a new one. */
export async function gameToShow() {
  const last = readStored("solo");
  try {
    const view = last && (await client.viewMatch({ id: last.id }));
    if (view) return staysOnScreen(view) ? view : await newSoloGame(view.rules);
  } catch (error) {
    if (!(error instanceof client.Refusal && ["unknown_match", "damaged_match"].includes(error.code)))
      throw error;
  }
  const [newest] = settings.known ? await client.unfinishedSoloGames() : [];
  return newest ? client.viewMatch(newest) : newSoloGame(lastRules());
}

/** What `gameToShow` will most likely give: the copy, or an empty board, which has no id. */
export function expectedGame() {
  const copy = readStored("solo-view");
  const isUsable = copy && copy.id === readStored("solo")?.id && isOffered(copy.rules) && staysOnScreen(copy);
  return isUsable ? copy : emptyBoard(lastRules());
}

function lastRules() {
  const rules = readStored("solo")?.rules;
  return rules && isOffered(rules) ? rules : settings.default_rules;
}

/** Another release may have stored rules that this one lacks. @param {Rules} rules */
const isOffered = (rules) => settings.variants[variantOf(rules)]?.lengths.includes(rules.digits);

/** It has only the fields that a board reads. @param {Rules} rules */
export function emptyBoard(rules) {
  const clues = /** @type {unknown} */ ([]);
  const you = { seat: 1, status: "playing", clues, secret: null, can_guess: true, can_hint: true };
  return /** @type {View} */ ({ id: "", mode: "solo", rules, round: 1, status: "playing", you });
}
