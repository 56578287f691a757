// The page for typing a room code. Its address is short enough to write on a blackboard.

import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";
import { roomCodeForm } from "./fields.js";

/** @param {HTMLElement} main */
export async function show(main) {
  await loadStyles("styles/forms.css");
  setTitle(t("join a room"));
  setChildren(main, h("h1", {}, t("Join a room")), roomCodeForm());
  main.querySelector("input")?.focus();
}
