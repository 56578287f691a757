// Duels by link in a list, each with whose move it is.

/** @import { ListedDuel } from "../game/types.js" */

import * as linkClient from "../game/clients/links.js";
import { ruleSet } from "../game/settings.js";
import { formatDate, labels } from "../text/formats.js";
import { rich, t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";

/** Each can be deleted, and those that need nothing more are folded away. @param {ListedDuel[]} all */
export function ownDuels(all) {
  const [current, earlier, problem] = [h("ul", { class: "list" }), h("ul", { class: "list" }), errorLine()];
  const fold = h("details", {}, h("summary", {}, t("Earlier duels")), earlier);
  const element = h("div", { tabindex: "-1" }, current, fold, problem);

  /** @param {ListedDuel[]} duels */
  function draw(duels) {
    const needsNothing = (/** @type {ListedDuel} */ duel) => duel.turn === "over" || duel.answers > 0;
    setChildren(current, duels.filter((duel) => !needsNothing(duel)).map(deletableItem));
    setChildren(earlier, duels.filter(needsNothing).map(deletableItem));
    fold.hidden = !earlier.children.length;
  }

  /** @param {ListedDuel} duel */
  function deletableItem(duel) {
    const button = busyButton(t("Delete"), problem, async () => {
      const text = t("It leaves this list, and nobody is told. Finished games stay in your history.");
      const question = { title: t("Delete this duel?"), text, yes: t("Yes, delete it"), no: t("Keep it") };
      if (!(await askToConfirm(question))) return;
      draw(await linkClient.deleteLinkDuel(duel.address));
      element.focus({ preventScroll: true });
    });
    button.className = "link quiet";
    return h("li", { class: "with-action" }, h("div", {}, description(duel)), button);
  }

  draw(all);
  return element;
}

/** @param {ListedDuel[]} duels */
export function duelList(duels) {
  const items = duels.map((duel) => h("li", {}, description(duel)));
  return h("ul", { class: "list" }, items);
}

/** @param {ListedDuel} duel */
function description({ address, opponent, turn, wins, answers, rules, saved_ms }) {
  const title = opponent ? rich("Duel with {name}", { name: h("bdi", {}, opponent) }) : t("Your challenge");
  const state = answers
    ? t("Answers: {count}", { count: answers })
    : { yours: h("b", {}, t("Your move")), theirs: t("Their move"), over: t("Finished") }[turn];
  const score = (turn === "over" || wins.some(Boolean)) && wins.join(" : ");
  return [
    h("a", { href: address }, title),
    " · ",
    state,
    h("div", { class: "quiet" }, labels(score, ruleSet(rules).title_with_length, formatDate(saved_ms))),
  ];
}
