// The short address that goes on the board with a room code.

import { codeForm } from "../room/fields.js";
import { h, loadStyles, setChildren, setTitle } from "../ui/dom.js";

/** @param {HTMLElement} main */
export async function show(main) {
  await loadStyles("ui/forms.css");
  setTitle("join a room");
  setChildren(main, h("h1", {}, "Join a room"), codeForm());
  main.querySelector("input")?.focus();
}
