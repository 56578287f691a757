// The game's limits and choices. main.js fills them in before it shows a page.

/** @import { Rules, Welcome } from "./types.js" */
/** @typedef {Rules & { alphabet: string, repeats: boolean, title: string, title_with_length: string, summary: string }} RuleSet */

export const settings = /** @type {Welcome} */ ({});

/**
 * The rules without their length, as the one word that links use.
 * @param {Omit<Rules, "digits">} rules
 */
export const variantOf = ({ name, symbols }) => (symbols && symbols < 10 ? `${name}${symbols}` : name);

/** @param {string} variant @param {number} digits @returns {Rules} */
export function fromVariant(variant, digits) {
  const symbols = Number(variant.slice(-1));
  return symbols ? { name: variant.slice(0, -1), digits, symbols } : { name: variant, digits };
}

/** @param {Rules} one @param {Rules} other */
export const areSameRules = (one, other) =>
  variantOf(one) === variantOf(other) && one.digits === other.digits;

/** @param {Rules} rules */
export const lengthsOf = (rules) => settings.variants[variantOf(rules)].lengths;

/** @param {Rules} rules @returns {RuleSet} */
export function ruleSet(rules) {
  const { title, repeats, lengths, alphabets, titles_with_length, summaries } =
    settings.variants[variantOf(rules)];
  const index = lengths.indexOf(rules.digits);
  return {
    ...rules,
    title,
    repeats,
    alphabet: alphabets[index],
    title_with_length: titles_with_length[index],
    summary: summaries[index],
  };
}
