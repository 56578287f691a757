// Strings always become text nodes, so nothing that people type can become markup.

import { t } from "../text/messages.js";
import { hrefOf } from "./navigation.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Make an element. An attribute such as `onclick` adds a listener, and a link's `href` is a served address.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  if (element.matches('a[href^="/"]:not([download])'))
    element.setAttribute("href", hrefOf(`${attributes.href}`));
  setChildren(element, ...children);
  return element;
}

/**
 * False and null are left out, so that a child can be conditional.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function setChildren(element, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

let lastId = 0;

export function newId() {
  return `id-${++lastId}`;
}

/**
 * A control with its label beside it.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function inlineField(label, control) {
  control.id = newId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

/**
 * Say something to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}

/**
 * Set `--share` for the style sheet. The content security policy forbids a style attribute.
 * @template {HTMLElement} Shaded
 * @param {Shaded} element
 * @param {number} share from 0 to 1
 */
export function withShare(element, share) {
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = t("bullcow: {page}", { page: title });
}
