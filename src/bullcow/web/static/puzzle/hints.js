// A puzzle's hints: its solution, a step at a time.

/** @import { Screen } from "../board/screen.js" */
/** @import { Subject } from "../coach/hint-card.js" */
/** @import { Claim, PuzzleHint } from "../game/types.js" */
/** @typedef {(known: { taken: number, notes: Claim[] }) => Promise<PuzzleHint | null>} AskForHint */

import { foldedStepList } from "../coach/argument.js";
import { claimsIn } from "../coach/claims.js";
import { HintCard } from "../coach/hint-card.js";
import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";

export class PuzzleHints extends HintCard {
  /** @type {{ key: string, hint: AskForHint } | undefined} */
  #work;
  #found = h("div");

  /**
   * @param {Screen} screen
   * @param {HTMLElement} problem where a failure is shown
   * @param {(subject: Subject) => void} point
   * @param {HTMLElement} solutionButton
   */
  constructor(screen, problem, point, solutionButton) {
    super(screen, problem, point);
    this.button = busyButton(t("Hint"), problem, () => this.open());
    this.text.append(this.#found, h("div", { class: "buttons links narrow-only" }, solutionButton));
  }

  /** Put away any hint. @param {{ key: string, hint: AskForHint }} [work] none, if no more hints are offered */
  reset(work) {
    this.#work = work;
    this.close();
    this.button.hidden = !work;
  }

  async newHint() {
    const work = this.#work;
    if (!work) return;
    const taken = readStored(`puzzle-steps:${work.key}`) ?? 0;
    const hint = await work.hint({ taken, notes: claimsIn(this.screen.notepad.notes) });
    // The player may have solved it, or gone to another puzzle, meanwhile.
    if (!hint || work !== this.#work) return;
    const { earlier, look, step } = hint;
    const summary = h("summary", {}, t("Found so far"));
    const list = h("details", { class: "found", open: !step }, summary, foldedStepList(earlier, this.point));
    setChildren(this.#found, earlier.length > 0 && list);
    this.next.hidden = !step;
    if (step) this.tell(look, step, () => writeStored(`puzzle-steps:${work.key}`, step.number));
    else this.show([], h("p", {}, look));
  }
}
