// The coach's facts and arguments. They are in English on every page, and marked so for screen readers.

import { h } from "../ui/dom.js";

/** @param {string} fact */
export function factText(fact) {
  return h("span", { lang: "en" }, fact);
}

/** @param {string[]} lines one that starts with a space is part of the "suppose" above it */
export function argumentList(lines) {
  const items = lines.map((line) => h("li", { class: line.startsWith(" ") && "supposed" }, line.trim()));
  return h("ol", { class: "argument", lang: "en" }, items);
}
