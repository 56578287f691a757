// Choosing the game and the number of digits.

/** @import { Rules, RuleSet } from "../game/types.js" */

import { settings } from "../game/settings.js";
import { t } from "../text/messages.js";
import { h, inlineField, setChildren } from "../ui/dom.js";

export class RulesChooser {
  /**
   * @param {(rules: Rules) => void} [onChange]
   * @param {(set: RuleSet) => boolean} [offered]
   */
  constructor(onChange, offered = () => true) {
    this.sets = settings.rules.filter(offered);
    const changed = () => {
      this.rules = { ...this.rules }; // the setter lists the lengths that the chosen game has
      onChange?.(this.rules);
    };
    const titles = new Map(this.sets.map((set) => [set.name, set.title]));
    const options = [...titles].map(([value, title]) => h("option", { value }, title));
    this.name = h("select", { onchange: changed }, options);
    this.digits = h("select", { onchange: changed });
    this.element = h(
      "div",
      { class: "chooser" },
      inlineField(t("Game"), this.name),
      inlineField(t("Length"), this.digits),
    );
    this.rules = settings.default_rules;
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
