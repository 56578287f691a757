// Text that a player reads: whole sentences with named slots, in the page's language.
// Write each template as one literal in the call, since that is where the catalogue's extractor finds it.

/** @import { Literal, SlotArguments } from "./templates.js" */
/** @typedef {string | number} Value */

/**
 * Translations by English template. A plural has one for each form.
 * @type {Record<string, string | Record<string, string>>}
 */
const catalogue = JSON.parse(globalThis.document?.getElementById("messages")?.textContent ?? "{}");
export const language = globalThis.document?.documentElement.lang ?? "en";
const isRightToLeft = globalThis.document?.dir === "rtl";
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]/;
/** `suit` adapts the text after a slot to its value. main.js sets it for Korean. */
export const grammar = { suit: (/** @type {string} */ _value, /** @type {string} */ text) => text };
const regional = globalThis.navigator?.languages?.find((tag) => tag.replace(/-\w+$/, "") === language);
/** The language as the reader's region writes it. Our English is British: "25 December", and "1, 2 and 3". */
export const locale = language === "en" ? "en-GB" : (regional ?? language);
const pluralRules = new Intl.PluralRules(locale);

/**
 * @template {string} Template
 * @param {Literal<Template>} template
 * @param {SlotArguments<Template, Value>} slots
 */
export function t(template, ...slots) {
  return withSlots(translated(template), ...slots).join("");
}

/**
 * The count also fills the slot `count`.
 * @template {string} One
 * @template {string} Many
 * @param {Literal<One>} one
 * @param {Literal<Many>} many
 * @param {number} count
 * @param {SlotArguments<One | Many, Value, "count">} slots
 */
export function tPlural(one, many, count, ...slots) {
  return plural(one, many, count, ...slots).join("");
}

/**
 * The context tells a translator which meaning is wanted.
 * @template {string} Template
 * @param {string} context
 * @param {Literal<Template>} template
 * @param {SlotArguments<Template, Value>} slots
 */
export function tContext(context, template, ...slots) {
  return withSlots(translated(template, `${context}\x04${template}`), ...slots).join("");
}

/**
 * This is `t` for slots that hold elements. It returns children for an element.
 * @template {string} Template
 * @param {Literal<Template>} template
 * @param {SlotArguments<Template, Value | Node>} slots
 */
export function rich(template, ...slots) {
  return withSlots(translated(template), ...slots);
}

/**
 * @template {string} One
 * @template {string} Many
 * @param {Literal<One>} one
 * @param {Literal<Many>} many
 * @param {number} count
 * @param {SlotArguments<One | Many, Value | Node, "count">} slots
 */
export function richPlural(one, many, count, ...slots) {
  return plural(one, many, count, ...slots);
}

/** @param {string} template */
function translated(template, key = template) {
  const found = catalogue[key];
  return typeof found === "string" ? found : template;
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, Value | Node>} [slots]
 */
function plural(one, many, count, slots) {
  const found = catalogue[one];
  // A message that is not translated yet follows English's rule, whatever the page's language.
  const english = count === 1 ? one : many;
  const form = typeof found === "object" ? (found[pluralRules.select(count)] ?? found.other) : english;
  return withSlots(form, { count: count.toLocaleString(locale), ...slots });
}

/**
 * @param {string} template
 * @param {Record<string, Value | Node>} slots
 */
function withSlots(template, slots = {}) {
  return template.split(/\{(\w+)\}/).map((part, index, parts) => {
    if (index % 2) return isolated(slots[part]);
    if (!index) return part;
    const before = slots[parts[index - 1]];
    return grammar.suit(`${before && typeof before === "object" ? before.textContent : before}`, part);
  });
}

/**
 * In text of mixed direction, a name or a number must not trade places with its neighbours.
 * @param {Value | Node} value
 */
function isolated(value) {
  const isMixed = typeof value === "string" && (isRightToLeft || RIGHT_TO_LEFT.test(value));
  return isMixed ? `\u2068${value}\u2069` : value;
}
