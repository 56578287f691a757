// The work on a puzzle that is solved for its own sake. This browser remembers it.

/** @import { Progress, Work } from "./board.js" */

import * as puzzleClient from "../game/clients/puzzles.js";
import { readStored, writeStored } from "../storage.js";

/** @param {string} link @returns {Work} */
export function savedWork(link) {
  /** @returns {Progress} */
  const progress = () => readStored(`puzzle:${link}`) ?? { answers: [] };
  const keep = (/** @type {Progress} */ kept) => writeStored(`puzzle:${link}`, kept);
  return {
    key: link,
    progress,
    async answer(text) {
      const checked = await puzzleClient.answerPuzzle(link, text);
      const [{ number, broken }, { answers, ending }] = [checked, progress()];
      if (broken) keep({ ending, answers: [...answers.filter((old) => old !== number), number] });
      else keep({ answers, ending: ending ?? { number, solved: true } });
      return checked;
    },
    hint: (known) => puzzleClient.puzzleHint({ link, ...known }),
    async solution() {
      const found = await puzzleClient.puzzleSolution(link);
      keep({ ending: { number: found.solution, solved: false }, ...progress() });
      return found;
    },
  };
}
