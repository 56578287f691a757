// What a teacher chooses: which puzzles, how many, and what to print.

/** @import { PuzzleKind } from "../game/types.js" */
/** @import { Choices } from "./address.js" */

import { vocabularyChooser } from "../board/vocabulary.js";
import { areSameRules } from "../game/settings.js";
import { PuzzleChooser } from "../puzzle/chooser.js";
import { t } from "../text/messages.js";
import { h, inlineField } from "../ui/dom.js";
import { MAX_PUZZLES, newSeed } from "./address.js";
import { withMixedLevel } from "./making.js";

const PARTS = { puzzles: t("Puzzles"), key: t("Answer key"), solutions: t("Solutions") };

export class SheetOptions {
  #seed;
  #chooser;
  #count;
  #parts;

  /**
   * @param {PuzzleKind[]} kinds
   * @param {Choices} first
   * @param {() => unknown} onPuzzlesChange
   * @param {() => unknown} onPartsChange
   */
  constructor(kinds, first, onPuzzlesChange, onPartsChange) {
    if (!kinds.some(({ rules }) => areSameRules(rules, first.rules)))
      throw new Error(t("Puzzles have 3 to 6 digits, at least three symbols, and at most 160,000 numbers."));
    this.#seed = first.seed;
    this.#chooser = new PuzzleChooser(kinds.map(withMixedLevel), onPuzzlesChange);
    this.#chooser.show(first);
    const counts = Array.from({ length: MAX_PUZZLES }, (_, index) =>
      h("option", { selected: index + 1 === first.count }, index + 1),
    );
    this.#count = h("select", { onchange: onPuzzlesChange }, counts);
    this.#chooser.element.append(inlineField(t("How many"), this.#count), vocabularyChooser());
    this.#parts = Object.keys(PARTS).map((value) =>
      h("input", { type: "checkbox", value, checked: first.parts.includes(value), onchange: onPartsChange }),
    );
    const labels = Object.values(PARTS).map((title, index) =>
      h("label", { class: "option" }, this.#parts[index], title),
    );
    this.elements = [
      this.#chooser.element,
      h("fieldset", { class: "parts" }, h("legend", {}, t("What to print")), labels),
    ];
    const onclick = () => {
      this.#seed = newSeed();
      onPuzzlesChange();
    };
    this.otherPuzzles = h("button", { onclick }, t("Other puzzles"));
  }

  /** @returns {Choices} */
  get chosen() {
    const parts = this.#parts.filter((box) => box.checked).map((box) => box.value);
    return { ...this.#chooser.chosen, count: Number(this.#count.value), seed: this.#seed, parts };
  }
}
