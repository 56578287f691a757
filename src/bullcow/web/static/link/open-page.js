// Every link that carries a task or a reply opens here, and goes on to the module for its kind.

import * as client from "../game/client.js";
import * as linkClient from "../game/clients/links.js";
import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadModule, loadStyles } from "../ui/loading.js";
import { here } from "../ui/navigation.js";
import { pasteForm } from "./pasting.js";

const MODULES = {
  duel: "link/duel.js",
  number: "link/number.js",
  homework: "homework/pupil.js",
  handed_in: "homework/handed-in.js",
};

/** @param {HTMLElement} main */
export async function show(main) {
  let link;
  try {
    link = await linkClient.identifyLink(here().pathname);
  } catch (error) {
    if (!(error instanceof client.Refusal) || error.kind === "unanswered") throw error;
    return showRefusal(main, error.message);
  }
  await (await loadModule(MODULES[link.kind])).show(main, link.address);
}

/** @param {HTMLElement} main @param {string} reason */
async function showRefusal(main, reason) {
  await loadStyles("styles/forms.css");
  setTitle(t("That did not open"));
  setChildren(
    main,
    h("h1", {}, t("That did not open")),
    h("p", { role: "alert" }, reason),
    pasteForm(t("Copy the whole message, and paste it here.")),
  );
}
