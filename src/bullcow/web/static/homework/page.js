// /homework: setting homework, and reading what comes back. /homework/ID: one homework's results.

import { begunHomework, homeworkChoices } from "../game/clients/homework.js";
import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";
import { here } from "../ui/navigation.js";
import { begunSection } from "./checklist.js";
import { repliesSection } from "./replies.js";
import { showResults } from "./results.js";
import { settingSection } from "./setting.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const id = here().pathname.split("/")[2];
  if (id) return showResults(main, id);
  const styles = ["styles/forms.css", "homework/doing.css"].map(loadStyles);
  const [begun, choices] = await Promise.all([begunHomework(), homeworkChoices(), ...styles]);
  setTitle(t("homework"));
  setChildren(
    main,
    h("h1", {}, t("Homework")),
    begunSection(begun),
    settingSection(choices),
    repliesSection(),
  );
}
