// Passing a link on. Every link that carries a task or a reply is shown in this way.

/** @import { Link } from "../game/types.js" */

import { sendText } from "../ending/share.js";
import { t } from "../text/messages.js";
import { qrCode } from "../together/links.js";
import { h } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { stackedField } from "../ui/forms.js";

/**
 * It needs styles/forms.css.
 * @param {Link} link
 * @param {object} options
 * @param {string} options.line says what the link is, and goes before it in the message
 * @param {string} [options.button]
 * @param {boolean} [options.withQrCode]
 */
export function linkToSend({ url, warning }, { line, button, withQrCode }) {
  const field = h("input", { type: "text", readonly: true, value: url });
  field.addEventListener("focus", () => field.select());
  const onclick = () => sendText(`${line}\n${url}`, t("Message to send"));
  const label = button ?? ("share" in navigator ? t("Send the link") : t("Copy the link"));
  return h(
    "div",
    { class: "sending" },
    stackedField(t("Link to send"), field, "", h("button", { class: "primary", onclick }, label)),
    // The link still serves whoever pastes it into a game of their own, so this is no error.
    warning && h("p", { class: "quiet" }, warning),
    withQrCode && laterQrCode(url),
  );
}

/** @param {string} url */
function laterQrCode(url) {
  const problem = errorLine();
  const element = h("div", {}, problem);
  loadShowingError(problem, async () => element.replaceChildren(await qrCode(t("This link"), url)));
  return element;
}
