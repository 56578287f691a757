// What the oldest supported browsers can do, from MDN's compatibility data.

import { createRequire } from "node:module";

/** Keep docs/browser-support.md, and startup.js with its message in index.html, in step with this. */
const OLDEST = { safari: "15.4", safari_ios: "15.4", firefox: "115", chrome: "100", chrome_android: "100" };

/** A tree of features. Each has its browsers' versions under `__compat`. */
export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string | false | undefined} version such as "15.4", "≤37" or "preview" @param {string} browser */
function isReachedBy(version, browser) {
  const number = String(version).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(OLDEST[browser], "en", { numeric: true }) <= 0;
}

/**
 * The oldest supported browsers that lack a feature. A partial implementation counts as having it.
 * @param {object | undefined} feature a node of `features`
 * @param {(prefix: string) => boolean} [hasPrefixed] whether the code also gives the form with that prefix
 * @returns {string[]} such as "Safari 15.4"
 */
export function browsersLacking(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support ?? {};
  const has = (browser) =>
    [support[browser]]
      .flat()
      .filter(({ flags, alternative_name }) => !flags && !alternative_name)
      .filter(({ prefix }) => !prefix || hasPrefixed(prefix))
      .some(
        (range) => isReachedBy(range.version_added, browser) && !isReachedBy(range.version_removed, browser),
      );
  return Object.keys(OLDEST)
    .filter((browser) => support[browser] && !has(browser))
    .map((browser) => `${features.browsers[browser].name} ${OLDEST[browser]}`);
}

/** An ESLint rule's `meta`. Its option lists the features that the page can do without. */
export const meta = { type: "problem", schema: [{ type: "array", items: { type: "string" } }] };

/** @param {import("eslint").Rule.RuleContext} context @param {string} name @param {string[]} lacking */
export function report(context, node, name, lacking) {
  // "cursor" in the list also stands for "cursor: pointer".
  const isOptional = context.options[0]?.some((each) => name === each || name.startsWith(`${each}: `));
  if (lacking.length && !isOptional) {
    context.report({ loc: node.loc, message: `${name} is missing from ${lacking.join(", ")}.` });
  }
}
