// The short address that goes on the board with a room code.

import { fill, h, setTitle, useStyles } from "../parts/dom.js";
import { codeForm } from "../room/fields.js";

/** @param {HTMLElement} main */
export async function show(main) {
  await useStyles("forms");
  setTitle("join a room");
  fill(main, h("h1", {}, "Join a room"), codeForm());
  main.querySelector("input")?.focus();
}
