// Building elements. Strings always become text nodes, so nothing that people type can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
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
  setChildren(element, ...children);
  return element;
}

/**
 * Replace what `element` holds. False and null are left out, so that a child can hang on a condition.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function setChildren(element, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

let ids = 0;

export function newId() {
  return `part-${++ids}`;
}

/**
 * A control with its label.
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
 * Open a dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const id = newId();
  const dialog = h("dialog", { "aria-labelledby": id }, h("h2", { id }, title), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that closes the dialog it is in.
 * @param {string} label
 * @param {string} [answer] becomes the dialog's return value
 */
export function closeButton(label, answer = "") {
  const onclick = (/** @type {Event & { target: Element }} */ event) =>
    event.target.closest("dialog")?.close(answer);
  return h("button", { class: answer && "primary", onclick }, label);
}

/**
 * Ask a yes-or-no question. The harmless answer comes first, and so has the focus.
 * @param {{ title: string, text: string, yes: string, no?: string }} question
 * @returns {Promise<boolean>}
 */
export function askToConfirm({ title, text, yes, no = "Keep playing" }) {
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

/** @param {unknown} error */
export function errorText(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Do `work`, and if it fails say why in `problem`.
 * @param {HTMLElement} problem
 * @param {() => Promise<unknown>} work
 */
export async function runShowingError(problem, work) {
  problem.textContent = "";
  try {
    await work();
  } catch (error) {
    problem.textContent = errorText(error);
    problem.scrollIntoView({ block: "nearest" });
  }
}

export function errorLine() {
  return h("p", { class: "problem", role: "alert" });
}

/**
 * @param {number} count
 * @param {string} word
 */
export function plural(count, word) {
  return `${count.toLocaleString("en")} ${word}${count === 1 ? "" : word.endsWith("s") ? "es" : "s"}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Load a page's own style sheet, so that the first screen need not.
 * @param {string} name
 * @returns {Promise<unknown>} settles once the styles apply
 */
export function loadStyles(name) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("Cannot reach the server. Nothing is lost: try again."));
    document.head.append(h("link", { rel: "stylesheet", href: `/static/${name}`, onload, onerror }));
  });
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `bullcow: ${title}`;
}
