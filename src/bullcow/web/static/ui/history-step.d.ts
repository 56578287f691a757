import type { PuzzleView } from "../game/types.js";

/** What a step of the browser's history keeps for a reload, Back and Forward. */
export interface Step {
  /** The path of the place before. */
  from?: string;
  scroll?: number;
  date?: string;
  key?: string;
  puzzle?: PuzzleView;
  /**
   * A step is doubled when something opens that Back should close. Back then leads from the upper step to the
   * lower, and the player stays. Undoing that on closing would take a `history.back()`, which races with
   * whatever follows. So the lower step remains, and Back passes over it if nothing is open.
   */
  lower?: number;
  /** The two steps hold the same number. */
  upper?: number;
}
