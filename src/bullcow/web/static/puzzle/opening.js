// Which puzzle the page starts with.

/** @import { PuzzleKind } from "../game/types.js" */

import * as client from "../game/client.js";
import * as puzzleClient from "../game/clients/puzzles.js";
import { settings, variantOf } from "../game/settings.js";
import { readStored } from "../storage.js";
import { here } from "../ui/navigation.js";

/**
 * The puzzle in the address, or else the one that was left unfinished, or else a new one.
 * @param {PuzzleKind[]} kinds
 */
export async function firstPuzzle(kinds) {
  const { pathname } = here();
  const hasLink = /^\/puzzle\/./.test(pathname);
  const link = hasLink ? pathname : readStored("puzzle");
  try {
    if (link) return { puzzle: await puzzleClient.openPuzzle(link), isLinkBroken: false };
  } catch (error) {
    // A server that is down or busy proves nothing about the link, so the link stays for the next try.
    if (!(error instanceof client.Refusal && error.kind === "invalid")) throw error;
  }
  return { puzzle: await puzzleClient.newPuzzle(rulesLeftIn(link ?? "", kinds)), isLinkBroken: hasLink };
}

/**
 * The game and the length, as far as a cut-off link still shows them.
 * @param {string} link
 * @param {PuzzleKind[]} kinds
 */
function rulesLeftIn(link, kinds) {
  const [, start, guess] = /^\/puzzle\/([a-z]+\d?)(?:\/(\d+)-)?/.exec(link) ?? [];
  const named = kinds
    .map(({ rules }) => rules)
    .filter((rules) => start && variantOf(rules).startsWith(start));
  const ofLength = (/** @type {number | undefined} */ length) =>
    named.find(({ digits }) => digits === length);
  const usual = settings.default_rules;
  return ofLength(guess?.length) ?? ofLength(usual.digits) ?? usual;
}
