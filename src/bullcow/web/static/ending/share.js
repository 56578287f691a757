// A shared game gives away no digit, since others may be looking for the same number.

/** @import { Row, Rules } from "../game/types.js" */

import { ruleSet } from "../game/settings.js";
import { t, tPlural } from "../text/messages.js";
import { closeButton, openDialog } from "../ui/dialogs.js";
import { announce, h } from "../ui/dom.js";
import { copyButton, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { hrefOf } from "../ui/navigation.js";
import { isPublicHost } from "../ui/public-host.js";
import { onLeave } from "../visit.js";

const MAX_LINES_SHOWN = 12;
const COPIED_SHOWN_MS = 3000;

/**
 * Share an ordinary win.
 * @param {Rules} rules
 * @param {{ clues: Row[], hinted: boolean }} game
 */
export function showShare(rules, { clues, hinted }) {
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
  return shareGame({ headline, clues });
}

/**
 * Call this straight from a press, since browsers allow sharing and copying only then.
 * @param {{ headline: string, clues: Row[], footer?: string, address?: string }} game
 */
export function shareGame({ headline, clues, footer, address = "/" }) {
  const link = new URL(hrefOf(address), new URL(".", document.baseURI));
  const lines = [headline, ...clues.map(marks), footer, isPublicHost(link.hostname) && link.href];
  return sendText(lines.filter(Boolean).join("\n"), t("Your result"), t("It gives away no digit."));
}

/**
 * Send by the share sheet, or else copy. If neither works, the text is shown in a field with this label.
 * @param {string} text @param {string} label @param {string} [help]
 */
export async function sendText(text, label, help) {
  if (await sendToShareSheet(text)) return;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return showText(text, label, help);
  }
  await sayCopied();
}

/** The marks show counts, and not positions. @param {Row} row */
function marks({ guess, bulls, cows }) {
  return "🟢".repeat(bulls) + "🟡".repeat(cows) + "⚪\ufe0f".repeat(guess.length - bulls - cows);
}

/** @param {string} text @returns {Promise<boolean>} false if there is no share sheet, or it failed */
async function sendToShareSheet(text) {
  try {
    // eslint-disable-next-line support/scripts -- the text is copied where this is missing
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player may close the sheet without choosing, which is no failure.
    return error instanceof DOMException && error.name === "AbortError";
  }
}

async function sayCopied() {
  const text = t("Copied. Paste it into a message.");
  announce(text);
  await loadStyles("styles/forms.css");
  const note = h("p", { class: "copied", "aria-hidden": "true" }, text);
  document.querySelector(".copied")?.remove();
  document.body.append(note);
  setTimeout(() => note.remove(), COPIED_SHOWN_MS);
  onLeave(() => note.remove());
}

/** @param {string} text @param {string} label @param {string} [help] */
async function showText(text, label, help) {
  await loadStyles("styles/forms.css");
  const rows = Math.min(text.split("\n").length + 2, MAX_LINES_SHOWN);
  const field = h("textarea", { readonly: true, rows, class: "share" }, text);
  openDialog(
    t("Share"),
    stackedField(label, field, help),
    h("div", { class: "buttons" }, closeButton(), copyButton(field)),
  );
}
