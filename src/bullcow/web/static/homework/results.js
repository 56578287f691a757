// /homework/KEY: what the replies to one homework came to. With ?item=&seat=, one board on the projector.

/** @import { ClassResults } from "../game/types.js" */

import * as replyClient from "../game/clients/replies.js";
import { downloads, explanation } from "../room/party/result-tables.js";
import { formatDate, labels } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here } from "../ui/navigation.js";
import { reviewAddress } from "./addresses.js";
import { linkForPupils } from "./own-link.js";
import { showProjector } from "./projector.js";
import { repliesForm, takeReport, titleOf } from "./reading.js";
import { replyCount } from "./replies.js";
import { classTable, itemFold, projectLink } from "./tables.js";

/** @param {HTMLElement} main @param {string} homework its key, or the id of one that was set here */
export async function showResults(main, homework) {
  const { item, seat } = Object.fromEntries(here().searchParams);
  if (item && seat) return showProjector(main, { homework, item, seat });
  const styles = ["styles/forms.css", "room/party/results.css", "homework/results.css"].map(loadStyles);
  const [results, link] = await Promise.all([
    replyClient.classResults(homework),
    replyClient.homeworkLink(homework),
    ...styles,
  ]);
  const { key, totals, saved_ms } = results;
  const title = titleOf(results);
  const about = h("span", { class: "quiet" }, labels(formatDate(saved_ms), replyCount(totals.length)));
  const form = repliesForm(key);
  const onclick = () => form.querySelector("textarea")?.focus();
  const addMore = h("button", { class: "link", onclick }, t("Add more replies"));
  const report = takeReport(key);
  setTitle(title);
  setChildren(
    main,
    h("p", {}, h("a", { href: "/homework" }, t("← Back to Homework"))),
    h("h1", {}, h("bdi", {}, title)),
    h("p", { class: "buttons links" }, about, totals.length > 0 && addMore),
    report,
    totals.length > 0 && classSections(results),
    h("h2", {}, totals.length ? t("Add more replies") : t("Read what came back")),
    form,
    h("h2", {}, t("The link for pupils")),
    linkForPupils(results, link),
    deleting(key),
  );
  report?.focus({ preventScroll: true });
}

/** @param {ClassResults} results */
function classSections(results) {
  const { key, items } = results;
  const legend = t(
    "Under each item are the guesses, answers or drills. Brackets mean not solved, and a dot not begun. Press a number’s guesses for their review.",
  );
  return [
    h("h2", {}, t("The class")),
    classTable(results),
    h("p", { class: "quiet" }, legend),
    explanation(),
    ...downloads(`bullcow-homework-${key.slice(0, 4)}.csv`, (separator) =>
      replyClient.classResultsFile(key, separator),
    ),
    items.some(({ kind }) => kind === "number") && slipSection(results),
    h("h2", {}, t("Item by item")),
    ...items.map((item) => itemFold(results, item)),
  ];
}

/** Finding the habits takes longer than counting slips, so this comes after the table. @param {ClassResults} results */
function slipSection({ key, totals }) {
  const [found, problem] = [h("div", { class: "common-slip" }), errorLine()];
  setChildren(found, h("p", { class: "quiet" }, t("Thinking…")));
  loadShowingError(problem, async () => {
    const slip = await replyClient.classSlip(key);
    if (!slip) return setChildren(found, h("p", {}, t("No guess was a slip.")));
    const { item, seat, text } = slip.example;
    const [board, name] = [
      { homework: key, item, seat },
      `${totals.find((each) => each.seat === seat)?.name}`,
    ];
    const counts = labels(
      tPlural("{count} guess", "{count} guesses", slip.times),
      tPlural("{count} pupil", "{count} pupils", slip.pupils),
    );
    const practise = t("Practise it: {lesson}", { lesson: slip.lesson_title });
    setChildren(
      found,
      h("p", {}, h("b", {}, slip.title), " ", h("span", { class: "quiet" }, counts)),
      h("p", {}, slip.advice, " ", h("a", { href: `/learn/${slip.lesson}` }, practise)),
      h("p", {}, t("An example, from item {item}:", { item }), " ", text),
      h(
        "p",
        { class: "buttons links" },
        h("a", { href: reviewAddress(board) }, t("{name}’s board", { name })),
        projectLink(board, name),
      ),
    );
  });
  return h("section", {}, h("h2", {}, t("The commonest slip")), found, problem);
}

/** @param {string} key */
function deleting(key) {
  const problem = errorLine();
  const button = busyButton(t("Delete this homework"), problem, async () => {
    const isSure = await askToConfirm({
      title: t("Delete this homework?"),
      text: t(
        "Its results go from here. Its link still works for pupils, and their replies can be read again.",
      ),
      yes: t("Yes, delete it"),
      no: t("Keep it"),
    });
    if (!isSure) return;
    await replyClient.deleteHomework(key);
    await goTo("/homework", { replace: true });
  });
  return h("div", { class: "deleting" }, button, problem);
}
