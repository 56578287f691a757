// The game's limits and choices. main.js fills them in before it shows a page.

/** @import { Rules, RuleSet, Welcome } from "./types.js" */

export const settings = /** @type {Welcome} */ ({});

/** @param {Rules} rules */
export function ruleSet({ name, digits }) {
  return /** @type {RuleSet} */ (settings.rules.find((set) => set.name === name && set.digits === digits));
}
