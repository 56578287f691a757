// A teacher's own link: sending it, projecting it, trying it, and the way to its replies.

/** @import { Link, OpenedHomework } from "../game/types.js" */

import { trustLine } from "../link/parts.js";
import { linkToSend } from "../link/sending.js";
import { t } from "../text/messages.js";
import { qrCode } from "../together/links.js";
import { busyButton } from "../ui/busy.js";
import { closeButton, openDialog } from "../ui/dialogs.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { contents } from "./checklist.js";
import { entrance } from "./places.js";
import { titleOf } from "./reading.js";

/** @param {HTMLElement} main @param {OpenedHomework} homework @param {string} address */
export function showOwnLink(main, homework, address) {
  main.classList.add("doing");
  setChildren(
    main,
    h("h1", {}, titleOf(homework)),
    contents(homework.items),
    h("p", {}, t("You set this homework. Give its link to your pupils.")),
    linkForPupils(homework, homework.link),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button", href: entrance(address) }, t("Try it yourself")),
      h("a", { class: "button", href: `/homework/${homework.id}` }, t("See the replies")),
    ),
    trustLine(),
  );
}

/** @param {{ title: string }} homework @param {Link} link */
export function linkForPupils(homework, link) {
  const title = titleOf(homework);
  const problem = errorLine();
  const enlarge = async () => {
    const [code] = await Promise.all([qrCode(t("This link"), link.url), loadStyles("homework/doing.css")]);
    openDialog(title, code, h("div", { class: "buttons" }, closeButton())).classList.add("projected");
  };
  return h(
    "div",
    {},
    linkToSend(link, { line: homework.title ? t("Homework: {title}", { title }) : title, withQrCode: true }),
    busyButton(t("Enlarge the QR code"), problem, enlarge),
    problem,
  );
}
