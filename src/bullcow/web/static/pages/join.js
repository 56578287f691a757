// The short address that goes on the board with a room code.

import { codeForm } from "../room/fields.js";
import { fill, h, setTitle, useStyles } from "../ui/dom.js";

/** @param {HTMLElement} main */
export async function show(main) {
  await useStyles("ui/forms.css");
  setTitle("join a room");
  fill(main, h("h1", {}, "Join a room"), codeForm());
  main.querySelector("input")?.focus();
}
