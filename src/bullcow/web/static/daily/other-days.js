// The way to any past day's number, and to days that were left unfinished.

import { formatDate, today } from "../text/formats.js";
import { rich, t } from "../text/messages.js";
import { h, inlineField } from "../ui/dom.js";
import { goTo } from "../ui/navigation.js";

/** @param {string} date @param {string[]} unfinished */
export function otherDays(date, unfinished) {
  // The page may have been open since yesterday.
  const onfocus = () => picker.setAttribute("max", today());
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "date", value: date, max: today(), required: true, onfocus });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    goTo(`/daily?date=${picker.value}`);
  };
  // A <button> would close a phone's options before the browser could say what is wrong with a date.
  const go = h("input", { type: "submit", value: t("Go") });
  const links = unfinished.map((day) => h("a", { href: `/daily?date=${day}` }, formatDate(day)));
  return h(
    "div",
    { class: "later other-days" },
    h("form", { class: "buttons", onsubmit }, inlineField(t("Practise on"), picker), go),
    links.map((link) => h("p", {}, rich("Unfinished: {date}", { date: link }))),
  );
}
