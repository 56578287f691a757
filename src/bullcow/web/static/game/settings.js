// The game's limits and choices. main.js fills them in before it shows a page.

/** @import { Game, Rules, Welcome } from "./types.js" */
/** @typedef {Rules & { alphabet: string, repeats: boolean, title: string, title_with_length: string, summary: string }} RuleSet */

import { t, tPlural } from "../text/messages.js";

export const settings = /** @type {Welcome} */ ({});

/** All but the length, in one word, as the server has it in links. @param {Omit<Rules, "digits">} rules */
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
export function lengthsOf({ name, symbols = 10 }) {
  const { lengths, repeats } = gameNamed(name);
  return lengths.filter((length) => repeats || length <= symbols);
}

/** @param {Rules} rules @returns {RuleSet} */
export function ruleSet(rules) {
  const { title: gameTitle, lengths, repeats, alphabets, summaries } = gameNamed(rules.name);
  const preset = settings.presets.find((each) => variantOf(each.rules) === variantOf(rules));
  const title = preset?.title ?? gameTitle;
  const { digits, symbols = 10 } = rules;
  const index = lengths.indexOf(digits);
  const withLength =
    symbols === 10 || preset
      ? tPlural("{rules}, {count} digit", "{rules}, {count} digits", digits, { rules: title })
      : t("{rules}, {digits} of {symbols}", { rules: title, digits, symbols });
  const common = { ...rules, title, title_with_length: withLength, repeats };
  if (symbols === 10) return { ...common, alphabet: alphabets[index], summary: summaries[index] };
  // There are too many of these for the first screen to bring them all.
  const span = { first: 1, last: symbols };
  return {
    ...common,
    alphabet: "123456789".slice(0, symbols),
    summary: repeats
      ? tPlural(
          "{count} digit from {first} to {last}; a digit may repeat.",
          "{count} digits from {first} to {last}; a digit may repeat.",
          digits,
          span,
        )
      : tPlural(
          "{count} digit from {first} to {last}.",
          "{count} different digits from {first} to {last}.",
          digits,
          span,
        ),
  };
}

/** @param {string} name */
function gameNamed(name) {
  return /** @type {Game} */ (settings.games.find((game) => game.name === name));
}
