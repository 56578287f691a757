// The static site shows this in place of a page that needs a second device.

import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { serverNote } from "./server-note.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("play with others"));
  setChildren(main, h("h1", {}, t("Play with others")), serverNote());
}
