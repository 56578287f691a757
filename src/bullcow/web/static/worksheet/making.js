// Making several puzzles that all differ, for a worksheet or for homework.

/** @import { PuzzleKind, Rules, WorkedPuzzle } from "../game/types.js" */

import * as puzzleClient from "../game/clients/puzzles.js";
import { t } from "../text/messages.js";

/** @param {PuzzleKind} kind @returns {PuzzleKind} */
export function withMixedLevel(kind) {
  const mixed = { value: "mixed", title: t("Easy to hard") };
  return kind.levels.length > 1 ? { ...kind, levels: [...kind.levels, mixed] } : kind;
}

/**
 * Fewer come if the rules do not have that many.
 * @param {{ rules: Rules, level: string, count: number, seed: string }} sheet
 * @param {HTMLElement} status says how far the work is
 * @param {() => boolean} [isWanted] once this is false, the work stops and `status` is left alone
 */
export async function makePuzzles({ rules, level, count, seed }, status, isWanted = () => true) {
  /** @type {WorkedPuzzle[]} */
  const puzzles = [];
  try {
    while (puzzles.length < count && isWanted()) {
      status.textContent = t("Making puzzle {number} of {count}…", { number: puzzles.length + 1, count });
      const earlier = puzzles.map(({ puzzle }) => puzzle.link);
      const next = await puzzleClient.nextOnSheet(rules, { level, count, seed, earlier });
      if (!next) break;
      puzzles.push(next);
    }
    return puzzles;
  } finally {
    if (isWanted()) status.textContent = "";
  }
}
