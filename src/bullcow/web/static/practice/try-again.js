// "Try it again" in a review: the position before a slip, in a dialog, so that the review stays as it was.

/** @import { Review } from "../game/types.js" */

import { asBody } from "../game/client.js";
import * as lessonClient from "../game/clients/lessons.js";
import { t } from "../text/messages.js";
import { closeButton, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { loadPositionStyles, positionElement } from "./position.js";

/** @param {Review} review @param {number} row the slip's, from 1 */
export async function tryAgain({ rules, rows }, row) {
  const clues = rows.slice(0, row - 1).map(({ guess, bulls, cows }) => ({ guess, bulls, cows }));
  const [drill] = await Promise.all([
    lessonClient.tryAgain({ rules: asBody(rules), clues, guess: rows[row - 1].guess }),
    loadPositionStyles(),
  ]);
  const more = h("a", { class: "button", href: "/practice" }, t("Practice"));
  const dialog = openDialog(t("Try it again"), closeButton(), positionElement(drill, more));
  dialog.classList.add("try-again");
}
