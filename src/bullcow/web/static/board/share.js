// A shared win gives away no digit, since others may be looking for the same number.

/** @import { Row, Rules } from "../game/types.js" */

import { ruleSet } from "../game/settings.js";
import { t, tPlural } from "../text/messages.js";
import { closeButton, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { copyButton, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";

const MAX_ROWS_SHOWN = 12;

/**
 * @param {Rules} rules
 * @param {{ clues: Row[], hinted: boolean }} game
 */
function shareText(rules, { clues, hinted }) {
  const slots = { rules: ruleSet(rules).title_with_length };
  const headline = hinted
    ? tPlural(
        "bullcow ({rules}): solved in {count} guess, with hints",
        "bullcow ({rules}): solved in {count} guesses, with hints",
        clues.length,
        slots,
      )
    : tPlural(
        "bullcow ({rules}): solved in {count} guess",
        "bullcow ({rules}): solved in {count} guesses",
        clues.length,
        slots,
      );
  const marks = clues.map(({ bulls, cows }) =>
    ("●".repeat(bulls) + "○".repeat(cows)).padEnd(rules.digits, "·"),
  );
  return [headline, ...marks].join("\n");
}

/**
 * @param {Rules} rules
 * @param {{ clues: Row[], hinted: boolean }} game
 */
export async function showShare(rules, game) {
  await loadStyles("ui/forms.css");
  const text = shareText(rules, game);
  const rows = Math.min(game.clues.length + 3, MAX_ROWS_SHOWN);
  const field = h("textarea", { readonly: true, rows, class: "share" }, text);
  // The player may close the system's sheet without choosing, which is no failure.
  // eslint-disable-next-line support/scripts -- its button is only shown where it exists
  const send = () => navigator.share({ text }).catch(() => {});
  openDialog(
    t("Share"),
    stackedField(t("Your result"), field, t("It gives away no digit.")),
    h(
      "div",
      { class: "buttons" },
      closeButton(),
      copyButton(field),
      "share" in navigator && h("button", { class: "primary", onclick: send }, t("Send")),
    ),
  );
}
