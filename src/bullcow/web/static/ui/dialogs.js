/** @import { Child } from "./dom.js" */

import { t } from "../text/messages.js";
import { onLeave } from "../visit.js";
import { h, newId } from "./dom.js";
import { closeOnBack } from "./navigation.js";

/**
 * The dialog is removed from the page when it closes, or unanswered when the player leaves.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const id = newId();
  const dialog = h("dialog", { "aria-labelledby": id }, h("h2", { id }, title), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  onLeave(() => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  closeOnBack(dialog, () => dialog.close());
  return dialog;
}

/**
 * @param {string} label
 * @param {string} [answer] becomes the dialog's return value, and makes the button the main one
 */
export function closeButton(label = t("Close"), answer = "") {
  const onclick = (/** @type {Event & { target: Element }} */ event) =>
    event.target.closest("dialog")?.close(answer);
  return h("button", { class: answer && "primary", onclick }, label);
}

/**
 * The harmless answer comes first, and so has the focus.
 * @param {{ title: string, text: string, yes: string, no?: string }} question
 * @returns {Promise<boolean>}
 */
export function askToConfirm({ title, text, yes, no = t("Keep playing") }) {
  const id = newId();
  const dialog = openDialog(
    title,
    h("p", { id }, text),
    h("div", { class: "buttons" }, closeButton(no), closeButton(yes, "yes")),
  );
  dialog.setAttribute("aria-describedby", id);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
