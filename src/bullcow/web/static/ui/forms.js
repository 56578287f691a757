// Forms and their controls.

/** @import { Child } from "./dom.js" */

import { t } from "../text/messages.js";
import { announce, h, newId } from "./dom.js";
import { errorLine, runShowingError } from "./errors.js";

/**
 * A form that says why when it fails, and keeps what was typed.
 * @param {string} button
 * @param {() => Promise<unknown>} submit
 * @param {...(Child | Child[])} children
 */
export function form(button, submit, ...children) {
  const problem = errorLine();
  let busy = false;
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await runShowingError(problem, submit);
    busy = false;
  };
  const send = h("div", { class: "buttons" }, h("button", { type: "submit", class: "primary" }, button));
  return h("form", { onsubmit }, ...children, problem, send);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 * @param {Child} [beside]
 */
export function stackedField(label, control, help, beside) {
  control.id = newId();
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return h(
    "div",
    { class: "stacked" },
    h("label", { for: control.id }, label),
    h("div", {}, control, beside),
    help && h("p", { class: "quiet", id: `${control.id}-help` }, help),
  );
}

/**
 * One choice among a few.
 * @param {string} legend
 * @param {[value: string, label: string, help?: Child][]} options
 * @param {() => void} [onchange]
 */
export function radioGroup(legend, options, onchange) {
  const name = newId();
  const radios = options.map(([value], index) => h("input", { type: "radio", name, value, checked: !index }));
  const labels = options.map(([, label, help], index) =>
    h("label", {}, radios[index], h("span", {}, label, help && h("small", {}, help))),
  );
  return {
    element: h("fieldset", { class: "choice", onchange }, h("legend", {}, legend), labels),
    value: () => radios.find((radio) => radio.checked)?.value ?? "",
  };
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copyButton(field) {
  const button = h("button", {}, t("Copy"));
  button.addEventListener("click", async () => {
    button.textContent = (await copy(field)) ? t("Copied") : t("Press Ctrl-C");
    announce(button.textContent);
  });
  return button;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
