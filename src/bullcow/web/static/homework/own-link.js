// A teacher's own link: sending it, projecting it, trying it, and the way to its replies.

/** @import { OpenedHomework } from "../game/types.js" */

import { linkToSend } from "../link/sending.js";
import { qrCode } from "../room/links.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { closeButton, openDialog } from "../ui/dialogs.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { contents } from "./checklist.js";
import { entrance } from "./places.js";
import { titleOf } from "./reading.js";

/** @param {HTMLElement} main @param {OpenedHomework} homework @param {string} address */
export function showOwnLink(main, homework, address) {
  const { id, link, items } = homework;
  const line = t("Homework in Bulls and Cows. Open the link to begin:");
  const problem = errorLine();
  main.classList.add("doing");
  setChildren(
    main,
    h("h1", {}, titleOf(homework)),
    contents(items),
    h("p", {}, t("You set this homework. Give its link to your pupils.")),
    linkToSend(link, { line, withQrCode: true }),
    h(
      "div",
      { class: "buttons" },
      // A phone cannot open an address that works only on this computer.
      !link.warning && busyButton(t("Enlarge the QR code"), problem, () => project(homework)),
      h("a", { class: "button", href: entrance(address) }, t("Try it yourself")),
      h("a", { class: "button", href: `/homework/${id}` }, t("See the replies")),
    ),
    problem,
    h(
      "p",
      { class: "quiet" },
      t("It runs on trust: a link hides its numbers from a glance, not from a programmer."),
    ),
  );
}

/** The code fills the window, for a projector. @param {OpenedHomework} homework */
async function project(homework) {
  const code = await qrCode(t("Link to send"), homework.link.url);
  const close = h("div", { class: "buttons" }, closeButton());
  openDialog(titleOf(homework), code, close).classList.add("projected");
}
