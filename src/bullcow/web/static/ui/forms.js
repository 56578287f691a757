// Forms and their controls.

/** @import { Child } from "./dom.js" */

import { t } from "../text/messages.js";
import { oneAtATime } from "./busy.js";
import { announce, h, newId } from "./dom.js";
import { errorLine } from "./errors.js";

const COPIED_SHOWN_MS = 3000;

/**
 * A form that says why when it fails, and keeps what was typed.
 * @param {string} button
 * @param {() => Promise<unknown>} submit
 * @param {...(Child | Child[])} children
 */
export function form(button, submit, ...children) {
  const problem = errorLine();
  const send = h("button", { type: "submit", class: "primary" }, button);
  const run = oneAtATime(send, problem);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(submit);
  };
  return h("form", { onsubmit }, ...children, problem, h("div", { class: "buttons" }, send));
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

/**
 * The button says "Copied" for a few seconds, and only while `field` holds what was copied.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function copyButton(field) {
  const button = h("button", {}, t("Copy"));
  let [copied, until] = ["", 0];
  // A script that changes a field raises no event, so the field is looked at before each frame.
  const resetWhenStale = () => {
    if (field.value === copied && performance.now() < until) requestAnimationFrame(resetWhenStale);
    else button.textContent = t("Copy");
  };
  button.addEventListener("click", async () => {
    copied = field.value;
    button.textContent = (await copy(field)) ? t("Copied") : t("Press Ctrl-C");
    announce(button.textContent);
    until = performance.now() + COPIED_SHOWN_MS;
    resetWhenStale();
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
