// Reading replies, and telling the teacher what became of each.

/** @import { ReadFor, RepliesRead, Unread } from "../game/types.js" */

import * as replyClient from "../game/clients/replies.js";
import { labels, withCommas } from "../text/formats.js";
import { rich, t, tPlural } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { goTo } from "../ui/navigation.js";

/** What was last read, until the results have told it. @type {RepliesRead | null} */
let untold = null;

/** @param {{ title: string }} homework */
export const titleOf = ({ title }) => title || t("Homework");

/**
 * Read the replies in `text`, and show the results of their homework.
 * @param {string} text
 * @param {{ key?: string, replace?: boolean }} options `key` names the homework to show, if it is settled
 * @returns {Promise<RepliesRead | null>} what was read, if there are no results to show
 */
export async function readReplies(text, { key, replace }) {
  const read = await replyClient.readReplies(text);
  if (!read.homeworks.length) return read;
  untold = read;
  await goTo(`/homework/${key ?? read.homeworks[0].key}`, { replace });
  return null;
}

/** @param {string} [key] of the homework whose results are open */
export function repliesForm(key) {
  const field = h("textarea", { rows: 3, required: true, spellcheck: "false", autocapitalize: "off" });
  const told = h("div", { role: "status" });
  const submit = async () => {
    setChildren(told);
    const read = await readReplies(field.value, { key, replace: Boolean(key) });
    if (!read) return;
    setChildren(told, report(read));
    told.scrollIntoView({ block: "nearest" });
  };
  const help = t("Paste whatever came back: a chat, an email, or a spreadsheet’s column.");
  const fields = form(t("Read the replies"), submit, stackedField(t("Replies"), field, help));
  return h("div", { class: "replies" }, fields, told);
}

/** The report on the replies that were read on the way here, if any were. @param {string} key */
export function takeReport(key) {
  const read = untold;
  untold = null;
  return read && report(read, key);
}

/** @param {RepliesRead} read @param {string} [key] of the homework whose results are open */
function report({ homeworks, unread }, key) {
  const [own, others] = [
    homeworks.find((each) => each.key === key),
    homeworks.filter((each) => each.key !== key),
  ];
  return h(
    "div",
    { class: "card report", tabindex: "-1", role: "group", "aria-label": t("What was read") },
    own && changeLines(own),
    unreadList(
      t("Cut short or altered. Ask for these again:"),
      unread.filter((each) => !each.is_newer),
    ),
    unreadList(
      t("Made by a newer version of the game. Update it to read these:"),
      unread.filter((each) => each.is_newer),
    ),
    others.map((other) => {
      const title = h("a", { href: `/homework/${other.key}` }, h("bdi", {}, titleOf(other)));
      const heading = h(
        "p",
        {},
        h("b", {}, rich("For another homework, and kept under {title}:", { title })),
      );
      return h("div", { class: "other" }, heading, changeLines(other));
    }),
  );
}

/** @param {ReadFor} read */
function changeLines({ added, updated, known, conflicting }) {
  /** @type {[string[], string][]} */
  const lines = [
    [added, tPlural("{count} reply added", "{count} replies added", added.length)],
    [updated, tPlural("{count} replaced by a fuller one", "{count} replaced by fuller ones", updated.length)],
    [known, tPlural("{count} was here already", "{count} were here already", known.length)],
    [
      conflicting,
      tPlural(
        "{count} differs from the pupil’s earlier reply, which stands",
        "{count} differ from the pupils’ earlier replies, which stand",
        conflicting.length,
      ),
    ],
  ];
  return lines.map(([names, text]) => names.length > 0 && namesLine(text, names));
}

/** A whole class's names are folded away, since the table has them. @param {string} text @param {string[]} names */
function namesLine(text, names) {
  const listed = withCommas(names.map((name) => `\u2068${name}\u2069`));
  if (names.length <= 6) return h("p", {}, labels(text, listed));
  return h("details", {}, h("summary", {}, text), h("p", { class: "quiet" }, listed));
}

/** @param {string} heading @param {Unread[]} unread */
function unreadList(heading, unread) {
  const items = unread.map(({ line, beside }) =>
    h("li", {}, labels(t("Line {line}", { line }), beside && `\u2068${beside}\u2069`)),
  );
  return items.length > 0 && h("div", {}, h("p", { class: "problem" }, heading), h("ul", {}, items));
}
