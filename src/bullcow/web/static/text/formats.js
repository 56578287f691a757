// Numbers, dates and lists, written as the page's language writes them.

import { locale, tContext } from "./messages.js";

/** @param {number} number */
export function formatNumber(number, decimals = 0) {
  return number.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/**
 * The number with its sign and two decimals.
 * @param {number} number
 */
export function formatSigned(number) {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  // Intl's hyphen is too short beside a plus.
  return number.toLocaleString(locale, { ...digits, signDisplay: "always" }).replace("-", "−");
}

/** @param {number} share from 0 to 1 */
export function formatPercent(share) {
  return share.toLocaleString(locale, { style: "percent" });
}

/** @param {number} bytes */
export function formatMegabytes(bytes) {
  return (bytes / 1e6).toLocaleString(locale, { style: "unit", unit: "megabyte" });
}

/** @param {string | number} day YYYY-MM-DD, or a moment in milliseconds */
export function formatDate(day) {
  const moment = new Date(typeof day === "string" ? `${day}T12:00` : day);
  return moment.toLocaleDateString(locale, { day: "numeric", month: "long", year: "numeric" });
}

/** The date as YYYY-MM-DD, by this device's clock and time zone. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 4, "0")).join("-");
}

/**
 * A list such as "1, 2, 3".
 * @param {string[]} items
 */
export function withCommas(items) {
  return new Intl.ListFormat(locale, { type: "conjunction", style: "narrow" }).format(items);
}

/**
 * Whole sentences, one after another. Empty ones are left out.
 * @param {...(string | false | null | undefined)} texts
 */
export function sentences(...texts) {
  return texts.filter(Boolean).join(tContext("between sentences", " "));
}

/**
 * Labels that each stand alone, such as a date and a rule set. Empty ones are left out.
 * @param {...(string | false | null | undefined)} texts
 */
export function labels(...texts) {
  return texts.filter(Boolean).join(" · ");
}
