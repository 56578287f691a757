// The game's limits and choices. main.js fills them in before it shows a page.

/** @import { Game, Rules, RuleSet, Welcome } from "./types.js" */

import { tPlural } from "../text/messages.js";

export const settings = /** @type {Welcome & { rules: RuleSet[] }} */ ({});

/** @param {Game} game @returns {RuleSet[]} */
export function ruleSetsOf({ name, title, lengths, alphabets, summaries }) {
  return lengths.map((digits, index) => ({
    name,
    digits,
    title,
    title_with_length: tPlural("{rules}, {count} digit", "{rules}, {count} digits", digits, { rules: title }),
    alphabet: alphabets[index],
    summary: summaries[index],
  }));
}

/** @param {Rules} rules */
export function ruleSet({ name, digits }) {
  return /** @type {RuleSet} */ (settings.rules.find((set) => set.name === name && set.digits === digits));
}
