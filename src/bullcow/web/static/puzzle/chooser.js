// The menus for a puzzle's game, length and level. They offer only what has puzzles.

/** @import { MenuOption, PuzzleKind, Rules } from "../game/types.js" */
/** @typedef {{ rules: Rules, level: string | null }} Choice */

import { RulesChooser } from "../board/rules-chooser.js";
import { areSameRules } from "../game/settings.js";
import { t } from "../text/messages.js";
import { h, inlineField, setChildren } from "../ui/dom.js";

export class PuzzleChooser {
  #level = h("select");
  #kinds;
  #rulesChooser;

  /**
   * @param {PuzzleKind[]} kinds
   * @param {() => void} onChange
   */
  constructor(kinds, onChange) {
    this.#kinds = kinds;
    const onRulesChange = (/** @type {Rules} */ rules) => {
      offerLevels(this.#level, this.#levelsOf(rules), this.#level.value);
      onChange();
    };
    this.#rulesChooser = new RulesChooser(onRulesChange, (rules) => this.#levelsOf(rules).length > 0);
    this.#level.addEventListener("change", onChange);
    this.element = this.#rulesChooser.element;
    this.element.append(inlineField(t("Level"), this.#level));
  }

  /** @returns {{ rules: Rules, level: string }} */
  get chosen() {
    return { rules: this.#rulesChooser.rules, level: this.#level.value };
  }

  get levelTitle() {
    return this.#level.selectedOptions[0].text;
  }

  /** @param {Choice} choice */
  show({ rules, level }) {
    this.#rulesChooser.rules = rules;
    offerLevels(this.#level, this.#levelsOf(rules), level);
  }

  /** @param {Rules} chosen */
  #levelsOf(chosen) {
    return this.#kinds.find(({ rules }) => areSameRules(rules, chosen))?.levels ?? [];
  }
}

/**
 * @param {HTMLSelectElement} menu
 * @param {MenuOption[]} levels
 * @param {string | null} wanted gives way to the hardest level, if it is not among them
 */
export function offerLevels(menu, levels, wanted) {
  setChildren(
    menu,
    levels.map(({ value, title }) => h("option", { value }, title)),
  );
  menu.value = (levels.find(({ value }) => value === wanted) ?? levels[levels.length - 1]).value;
}
