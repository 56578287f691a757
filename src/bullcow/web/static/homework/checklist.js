// A pupil's list of what is done, and handing it in.

/** @import { ListedItem, PupilsWork } from "../game/types.js" */

import { replyLink } from "../game/clients/homework.js";
import { linkToSend } from "../link/sending.js";
import { formatDate, labels } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { entrance, HAND_IN, placeOf } from "./places.js";
import { titleOf } from "./reading.js";

// A longer link makes a QR code too fine for one phone to read from another.
const MAX_LENGTH_TO_SCAN = 1100;

/** @param {PupilsWork} work */
const doneText = ({ items }) =>
  t("Done: {done} of {all}", { done: items.filter((item) => item.is_over).length, all: items.length });

/** How much a homework has of each kind. @param {ListedItem[]} items */
export function contents(items) {
  const [lessons, puzzles, numbers] = ["lesson", "puzzle", "number"].map(
    (kind) => items.filter((item) => item.kind === kind).length,
  );
  const parts = [
    lessons > 0 && tPlural("{count} lesson", "{count} lessons", lessons),
    puzzles > 0 && tPlural("{count} puzzle", "{count} puzzles", puzzles),
    numbers > 0 && tPlural("{count} number to find", "{count} numbers to find", numbers),
  ];
  return h("p", {}, labels(...parts));
}

/** @param {HTMLElement} main @param {PupilsWork} work */
export function showChecklist(main, work) {
  const { pupil, name, items } = work;
  const next = items.findIndex((item) => !item.is_over);
  const rows = items.map(({ title, stage, outcome }, index) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: placeOf(pupil, index + 1), class: index === next && "next" },
        h("i", { class: `stage ${stage}` }),
        h("div", {}, h("b", {}, title), " ", h("span", { class: "quiet" }, outcome)),
      ),
    ),
  );
  main.classList.add("doing");
  setChildren(
    main,
    h("h1", {}, titleOf(work)),
    h("p", { class: "who" }, h("b", {}, name), " ", someoneElse(t("I am someone else"))),
    h("ol", { class: "checklist" }, rows),
    h(
      "p",
      { class: "buttons" },
      h("a", { class: next < 0 ? "button primary" : "button", href: placeOf(pupil, HAND_IN) }, t("Hand in")),
      h("span", { class: "quiet" }, doneText(work)),
    ),
    h(
      "p",
      { class: "quiet" },
      t("Your work is kept in this browser. Find it again in the menu, under Homework."),
    ),
  );
}

/** @param {HTMLElement} main @param {PupilsWork} work */
export async function showHandIn(main, work) {
  const link = await replyLink(work.pupil);
  const line = t("{title}, handed in by {name}:", { title: titleOf(work), name: work.name });
  const isFinished = work.items.every((item) => item.is_over);
  main.classList.add("doing", "hand-in");
  setChildren(
    main,
    h("p", {}, h("a", { href: placeOf(work.pupil) }, t("← Back to the list"))),
    h("h1", {}, t("Hand in")),
    h("p", { class: "who" }, h("b", {}, work.name), " ", h("span", { class: "quiet" }, doneText(work))),
    h("p", {}, t("Send this link to your teacher, who gets nothing until you do.")),
    !isFinished && h("p", {}, t("You can do more afterwards, and hand it in again.")),
    linkToSend(link, { line, withQrCode: link.url.length <= MAX_LENGTH_TO_SCAN }),
    h("p", {}, someoneElse(t("Let another pupil use this device"))),
  );
}

/** The way back to homework without its link. @param {PupilsWork[]} begun */
export function begunSection(begun) {
  const rows = begun.map((work) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: entrance(work.address, work.pupil) },
        h(
          "div",
          {},
          h("b", {}, titleOf(work)),
          " ",
          h(
            "span",
            { class: "quiet" },
            h("bdi", {}, work.name),
            " · ",
            labels(formatDate(work.begun_ms), doneText(work)),
          ),
        ),
      ),
    ),
  );
  return (
    rows.length > 0 &&
    h("section", {}, h("h2", {}, t("Your homework")), h("ul", { class: "checklist begun-list" }, rows))
  );
}

/** @param {string} label */
const someoneElse = (label) => h("a", { href: placeOf("") }, label);
