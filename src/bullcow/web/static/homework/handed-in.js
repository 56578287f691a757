// What opening a pupil's reply shows. A classmate may open it too, so it gives nothing away unasked.

import * as replyClient from "../game/clients/replies.js";
import { rich, t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { readReplies, titleOf } from "./reading.js";

/** @param {HTMLElement} main @param {string} link */
export async function show(main, link) {
  const sender = await replyClient.senderOfReply(link);
  const read = () => readReplies(`#${link}`, { replace: true });
  if (sender.is_collected && !sender.is_own) {
    await read();
    return;
  }
  const name = h("b", {}, h("bdi", {}, sender.name));
  const problem = errorLine();
  const add = busyButton(t("I am the teacher: add it to my results"), problem, read);
  if (sender.is_own) add.className = "link quiet";
  const open = h(
    "a",
    { class: sender.is_own ? "button primary" : "button", href: sender.homework },
    t("Open the homework"),
  );
  const warning = t("The results give the answers away. If you are a pupil, do the homework first.");
  setTitle(titleOf(sender));
  setChildren(
    main,
    h("h1", {}, h("bdi", {}, titleOf(sender))),
    sender.is_own
      ? [
          h("p", {}, rich("This is your own reply, as {name}. Send its link to your teacher.", { name })),
          h("p", { class: "buttons" }, open),
          h("p", {}, add),
        ]
      : [
          h("p", {}, rich("This is {name}’s reply, for the teacher.", { name })),
          h("p", {}, warning),
          h("p", { class: "buttons" }, add, open),
        ],
    problem,
  );
}
