// /homework: setting homework, and reading what comes back. /homework/ID: one homework's results.

import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";

/** @param {HTMLElement} main */
export async function show(main) {
  await loadStyles("ui/forms.css");
  setTitle(t("homework"));
  setChildren(main, h("h1", {}, t("Homework")));
}
