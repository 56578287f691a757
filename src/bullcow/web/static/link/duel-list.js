// Duels by link in a list, each with whose move it is.

/** @import { ListedDuel } from "../game/types.js" */

import { ruleSet } from "../game/settings.js";
import { formatDate, labels } from "../text/formats.js";
import { rich, t } from "../text/messages.js";
import { h } from "../ui/dom.js";

/** Those that need nothing more are folded away. @param {ListedDuel[]} duels */
export function foldedDuelList(duels) {
  const earlier = duels.filter((duel) => duel.turn === "over" || duel.answers > 0);
  const current = duels.filter((duel) => !earlier.includes(duel));
  return [
    current.length > 0 && duelList(current),
    earlier.length > 0 && h("details", {}, h("summary", {}, t("Earlier duels")), duelList(earlier)),
  ];
}

/** @param {ListedDuel[]} duels */
export const duelList = (duels) => h("ul", { class: "list" }, duels.map(duelItem));

/** @param {ListedDuel} duel */
function duelItem({ address, opponent, turn, wins, answers, rules, saved_ms }) {
  const title = opponent ? rich("Duel with {name}", { name: h("bdi", {}, opponent) }) : t("Your challenge");
  const state = answers
    ? t("Answers: {count}", { count: answers })
    : { yours: h("b", {}, t("Your move")), theirs: t("Their move"), over: t("Finished") }[turn];
  const score = (turn === "over" || wins.some(Boolean)) && wins.join(" : ");
  return h(
    "li",
    {},
    h("a", { href: address }, title),
    " · ",
    state,
    h("div", { class: "quiet" }, labels(score, ruleSet(rules).title_with_length, formatDate(saved_ms))),
  );
}
