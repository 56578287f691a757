// What the pages of a duel and of a number by link have in common.

/** @import { Row } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { GuessTable } from "../board/guess-table.js";
import { t } from "../text/messages.js";
import { nameField, secretField } from "../together/fields.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";

export const trustLine = () =>
  h(
    "p",
    { class: "quiet" },
    t("This runs on trust: a link hides its number from a glance, not from a programmer."),
  );

/**
 * @param {(seat: { name: string, secret: string | null }) => Promise<unknown>} make
 * @param {string} chosenName
 * @param {...Child} above
 */
export function numberForm(make, chosenName, ...above) {
  const [name, secret] = [nameField("name", chosenName), secretField(t("Your number"))];
  const submit = () => make({ name: name.value(), secret: secret.value() });
  return form(t("Make the link"), submit, ...above, name.element, secret.element);
}

/** @param {{ title: Child | Child[], note: Child | Child[], clues: Row[], name?: string }} board */
export function finishedBoard({ title, note, clues, name }) {
  const table = new GuessTable(name);
  table.show(clues);
  return h(
    "section",
    { class: clues[0]?.guess.length > 5 && "wide" },
    h("h2", {}, title),
    h("p", { class: "quiet" }, note),
    clues.length > 0 && table.element,
  );
}
