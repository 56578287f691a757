// One game in the list of past games.

/** @import { ListedGame } from "../game/types.js" */

import { ruleSet } from "../game/settings.js";
import { formatDate, formatNumber, labels, sentences } from "../text/formats.js";
import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";

/** @type {Record<string, string>} */
const MODES = { duel: t("Duel"), race: t("Race"), together: t("Together") };
/** @type {Record<string, string>} */
const DUEL_RESULTS = { won: t("Duel won"), drawn: t("Duel drawn"), lost: t("Duel lost") };
/** @type {Record<ListedGame["review"], string>} */
const WHY_NO_REVIEW = {
  ready: "",
  later: t("Its review comes once its number is known."),
  damaged: t("It is damaged, and has no review."),
};

/** @param {ListedGame} game */
export function pastGameItem(game) {
  const { outcome, details, remarks } = describePastGame(game);
  return h(
    "li",
    {},
    game.review === "ready" ? h("a", { href: `/review/${game.id}` }, outcome) : outcome,
    h("div", { class: "quiet" }, details),
    remarks && h("div", { class: "quiet" }, remarks),
  );
}

/** @param {ListedGame} game */
export function describePastGame(game) {
  const { started_ms, mode, rules, day, practice, result, review } = game;
  const kind = day ? t("Daily") : mode === "duel" && result ? DUEL_RESULTS[result] : MODES[mode];
  return {
    outcome: outcomeOf(game),
    details: labels(formatDate(day && !practice ? day : started_ms), ruleSet(rules).title_with_length, kind),
    remarks: sentences(whyNotCounted(game), WHY_NO_REVIEW[review]),
  };
}

/** @param {ListedGame} game */
function outcomeOf({ status, hinted, guesses: count }) {
  const guesses = formatNumber(count);
  if (status === "solved") {
    return hinted ? t("Solved in {guesses}, with hints", { guesses }) : t("Solved in {guesses}", { guesses });
  }
  return hinted
    ? t("Unsolved after {guesses}, with hints", { guesses })
    : t("Unsolved after {guesses}", { guesses });
}

/** @param {ListedGame} game */
function whyNotCounted({ day, practice, uncounted }) {
  if (uncounted === "replay") {
    return day ? t("Replay of {date}: not counted.", { date: formatDate(day) }) : t("Replay: not counted.");
  }
  if (day && practice) return t("Practice for {date}: not counted in the streak.", { date: formatDate(day) });
  return uncounted === "shared_board" && t("Shared board: not counted.");
}
