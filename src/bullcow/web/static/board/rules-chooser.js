// Choosing the game and the number of digits.

/** @import { Rules, RuleSet } from "../game/types.js" */

import { ruleSets } from "../game/http.js";
import { capital, h, inlineField, setChildren } from "../ui/dom.js";

export const USUAL_RULES = { name: "conventional", digits: 4 };

export class RulesChooser {
  /**
   * @param {(rules: Rules) => void} [onChange]
   * @param {(set: RuleSet) => boolean} [offered]
   */
  constructor(onChange, offered = () => true) {
    this.sets = ruleSets.filter(offered);
    const changed = () => {
      this.rules = { ...this.rules }; // fits the lengths to the game
      onChange?.(this.rules);
    };
    const names = [...new Set(this.sets.map((set) => set.name))];
    const options = names.map((name) => h("option", { value: name }, capital(name)));
    this.name = h("select", { onchange: changed }, options);
    this.digits = h("select", { onchange: changed });
    this.element = h(
      "div",
      { class: "chooser" },
      inlineField("Game", this.name),
      inlineField("Digits", this.digits),
    );
    this.rules = USUAL_RULES;
  }

  /** @returns {Rules} */
  get rules() {
    return { name: this.name.value, digits: Number(this.digits.value) };
  }

  set rules({ name, digits }) {
    const lengths = this.sets.filter((set) => set.name === name).map((set) => set.digits);
    setChildren(
      this.digits,
      lengths.map((length) => h("option", {}, length)),
    );
    this.name.value = name;
    this.digits.value = String(Math.max(lengths[0], Math.min(digits, lengths[lengths.length - 1])));
  }
}

/** @param {Rules} rules */
export function rulesName({ name, digits }) {
  return `${capital(name)}, ${digits} ${digits === 1 ? "digit" : "digits"}`;
}
