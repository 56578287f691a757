// What hints have found on a board so far. Later hints cite these steps by number.

/** @import { Board } from "../board/board.js" */
/** @import { Notes } from "../board/input/notes.js" */
/** @import { Claim, Line, Step } from "../game/types.js" */

import * as coachClient from "../game/clients/coach.js";
import { readStored, writeStored } from "../storage.js";
import { language, t } from "../text/messages.js";
import { announce, h, setChildren } from "../ui/dom.js";
import { foldedStepList } from "./argument.js";

export class FoundList {
  #isRetelling = false;

  /**
   * @param {Board} board
   * @param {(line: Line) => void} point
   * @param {(rows: number[] | null) => void} onFold is given the rows that the unfolded step cites, if there is one
   */
  constructor(board, point, onFold) {
    this.board = board;
    this.point = point;
    this.list = h("div");
    const copy = h("button", { onclick: () => this.#copyToNotepad() }, t("Put these on the notepad"));
    this.element = h(
      "details",
      { class: "found" },
      h("summary", {}, t("Found so far")),
      this.list,
      h("div", { class: "buttons" }, copy),
    );
    const onToggle = (/** @type {Event} */ event) => {
      const fold = /** @type {HTMLDetailsElement} */ (event.target);
      const folds = [...this.list.querySelectorAll("details")];
      // One step is unfolded at a time, since the rows of several may not fit.
      if (fold.open || fold === this.element) for (const other of folds) other.open &&= other === fold;
      onFold(this.steps[folds.findIndex(({ open }) => open)]?.rows ?? null);
      // A wide screen unfolds the list by itself, which must not scroll.
      if (fold.open && fold.contains(document.activeElement)) fold.scrollIntoView({ block: "nearest" });
    };
    this.element.addEventListener("toggle", onToggle, true);
  }

  get steps() {
    return readStored(`found:${this.board.key}`) ?? [];
  }

  /** @param {Step[]} steps */
  add(steps) {
    const all = this.steps;
    // Another tab may have taken the same hint meanwhile.
    for (const step of steps) if (step.number === all.length + 1) all.push({ ...step, language });
    writeStored(`found:${this.board.key}`, all);
    this.draw();
  }

  draw() {
    const { steps } = this;
    this.element.hidden = !steps.length;
    setChildren(this.list, foldedStepList(steps, this.point));
    if (steps.some((step) => step.language !== language)) this.#retell();
  }

  /** Steps are stored as they were worded, so after a change of language the coach words them again. */
  async #retell() {
    const { key, view } = this.board;
    if (this.#isRetelling || !view?.you?.can_hint) return;
    this.#isRetelling = true;
    const cited = this.steps.map(({ facts, counts, group, rows, uses }) => ({
      facts,
      counts,
      group,
      rows,
      uses,
    }));
    // If this fails the old words stay, and the next drawing tries again.
    const retold = await coachClient.retell(view, cited).catch(() => null);
    this.#isRetelling = false;
    if (!retold || key !== this.board.key) return;
    const steps = this.steps.map((step, index) => ({ ...(retold[index] ?? step), language }));
    writeStored(`found:${key}`, steps);
    this.draw();
  }

  #copyToNotepad() {
    const { notepad } = this.board;
    const facts = this.steps.flatMap((step) => step.facts);
    notepad.save(withFacts(notepad.notes, facts, notepad.rules));
    announce(t("The notepad has all that has been found."));
  }
}

/**
 * The facts replace any of the player's marks that they contradict. The other marks stay.
 * @param {Notes} notes
 * @param {Claim[]} facts
 * @param {{ alphabet: string, digits: number, repeats?: boolean }} rules
 * @returns {Notes}
 */
function withFacts(notes, facts, rules) {
  const [digits, crossed] = [{ ...notes.digits }, new Set(notes.crossed)];
  for (const { kind, digit, position } of facts) {
    if (kind === "not_at") crossed.add(`${position}:${digit}`);
    else digits[digit] = kind === "absent" ? "out" : "in";
    if (kind !== "at") continue;
    for (const other of rules.alphabet) crossed.add(`${position}:${other}`);
    for (let place = 1; place <= rules.digits && !rules.repeats; place++) crossed.add(`${place}:${digit}`);
    crossed.delete(`${position}:${digit}`);
  }
  return { digits, crossed: [...crossed] };
}
