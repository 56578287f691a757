// Text that a player reads: whole sentences with named slots, in the page's language.
// Write each template as one literal in the call, since that is where the catalogue's extractor finds it.

/** @typedef {Record<string, string | number>} Slots */
/** @typedef {Record<string, string | number | Node>} RichSlots */

/** @type {Record<string, any>} by English template; a plural has a template for each of its forms */
const catalogue = JSON.parse(globalThis.document?.getElementById("messages")?.textContent ?? "{}");
const language = globalThis.document?.documentElement.lang ?? "en";
/** For `Intl`. Our English is British: "25 December", and "1, 2 and 3". */
export const locale = language === "en" ? "en-GB" : language;

/**
 * @param {string} template
 * @param {Slots} [slots]
 */
export function t(template, slots) {
  return rich(template, slots).join("");
}

/**
 * The count also fills the slot `count`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Slots} [slots]
 */
export function tPlural(one, many, count, slots) {
  return richPlural(one, many, count, slots).join("");
}

/**
 * For words that a translator could take two ways.
 * @param {string} context
 * @param {string} template
 * @param {Slots} [slots]
 */
export function tContext(context, template, slots) {
  return filled(catalogue[`${context}\x04${template}`] ?? template, slots).join("");
}

/**
 * As `t`, for slots that hold elements. The result is the children of an element.
 * @param {string} template
 * @param {RichSlots} [slots]
 */
export function rich(template, slots) {
  return filled(catalogue[template] ?? template, slots);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {RichSlots} [slots]
 */
export function richPlural(one, many, count, slots) {
  const forms = catalogue[one] ?? { one, other: many };
  const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;
  return filled(form, { count: count.toLocaleString(locale), ...slots });
}

/**
 * @param {string} template
 * @param {RichSlots} slots
 */
function filled(template, slots = {}) {
  return template.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? slots[part] : part));
}
