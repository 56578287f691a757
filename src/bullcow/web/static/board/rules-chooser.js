/** @import { Rules } from "../game/types.js" */

import { fromVariant, lengthsOf, ruleSet, settings, variantOf } from "../game/settings.js";
import { t } from "../text/messages.js";
import { h, inlineField, setChildren } from "../ui/dom.js";

const MAIN_GAMES = 2;

/** The rule sets and then the presets, each as [variant, title]. */
export function gameChoices() {
  return [
    ...settings.games.map(({ value, title }) => [value, title]),
    ...settings.presets.map(({ rules, title }) => [variantOf(rules), title]),
  ];
}

export class RulesChooser {
  /**
   * @param {(rules: Rules) => void} [onChange]
   * @param {(rules: Rules) => boolean} [offered]
   */
  constructor(onChange, offered = () => true) {
    this.offered = offered;
    const changed = () => onChange?.(this.rules);
    const onGameChange = () => {
      const preset = settings.presets.find(({ rules }) => variantOf(rules) === this.name.value);
      this.rules = preset?.rules ?? { ...this.rules }; // Setting the rules also lists their lengths.
      changed();
    };
    const options = gameChoices().map(([value, title]) => h("option", { value }, title));
    const variants = h("optgroup", { label: t("Variants") }, options.slice(MAIN_GAMES));
    this.name = h("select", { onchange: onGameChange }, options.slice(0, MAIN_GAMES), variants);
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
    return fromVariant(this.name.value, Number(this.digits.value));
  }

  set rules(rules) {
    const lengths = lengthsOf(rules).filter((digits) => this.offered({ ...rules, digits }));
    setChildren(
      this.digits,
      lengths.map((length) => h("option", {}, length)),
    );
    const value = variantOf(rules);
    // A game from a link or the terminal may have any number of symbols.
    if (![...this.name.options].some((option) => option.value === value)) {
      this.name.append(h("option", { value }, `${ruleSet(rules).title} (1–${rules.symbols})`));
    }
    this.name.value = value;
    this.digits.value = String(Math.max(lengths[0], Math.min(rules.digits, lengths[lengths.length - 1])));
  }
}
