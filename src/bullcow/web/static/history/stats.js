// The figures of a history, with a chart of the guesses needed under each rule set.

/** @import { Bar, Overview, RulesStats, Tally } from "../game/types.js" */

import { ruleSet } from "../game/settings.js";
import { formatNumber, formatPercent } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { h, withShare } from "../ui/dom.js";

/** @param {Overview} overview */
export function statsElements({ stats, charts }) {
  const { won, drawn, lost } = stats.duels;
  const lines = [
    stats.played
      ? tPlural(
          "{count} game played, {solved} solved.",
          "{count} games played, {solved} solved.",
          stats.played,
          { solved: formatNumber(stats.solved) },
        )
      : t("No finished games yet."),
    stats.best_streak > 0 &&
      tPlural(
        "Daily streak: {count} day; best {best}.",
        "Daily streak: {count} days; best {best}.",
        stats.streak,
        { best: formatNumber(stats.best_streak) },
      ),
    won + drawn + lost > 0 &&
      t("Duels: {won} won, {drawn} drawn, {lost} lost.", {
        won: formatNumber(won),
        drawn: formatNumber(drawn),
        lost: formatNumber(lost),
      }),
  ];
  const sections = stats.by_rules.map((each, index) =>
    h(
      "section",
      {},
      h("h3", {}, ruleSet(each.rules).title_with_length),
      each.unaided.played > 0 && h("p", {}, unaidedText(each.unaided)),
      each.hinted.played > 0 && h("p", {}, hintedText(each.hinted)),
      each.unaided.solved > 0 && chart(each, charts[index]),
    ),
  );
  return [...lines.map((line) => line && h("p", {}, line)), ...sections];
}

/** @param {Tally} tally */
function unaidedText({ played, solved, mean }) {
  const counts = { played: formatNumber(played), solved: formatNumber(solved) };
  return mean
    ? t("Without hints: {solved} of {played} solved, in {mean} guesses on average.", {
        ...counts,
        mean: formatNumber(mean, 1),
      })
    : t("Without hints: {solved} of {played} solved.", counts);
}

/** @param {Tally} tally */
function hintedText({ played, solved, mean }) {
  const counts = { played: formatNumber(played), solved: formatNumber(solved) };
  return mean
    ? t("With hints: {solved} of {played} solved, in {mean} guesses on average.", {
        ...counts,
        mean: formatNumber(mean, 1),
      })
    : t("With hints: {solved} of {played} solved.", counts);
}

/**
 * @param {RulesStats} stats
 * @param {Bar[]} bars
 */
function chart(stats, bars) {
  const cell = (/** @type {string} */ side, /** @type {string} */ text, /** @type {number} */ width) =>
    h(
      "td",
      { class: width ? side : "none" },
      h("div", {}, text, withShare(h("div", { class: "bar" }), width)),
    );
  const titles = [
    t("Guesses"),
    t("You"),
    t("Solver ({mean})", { mean: formatNumber(stats.solver.mean ?? 0, stats.solver_decimals) }),
  ];
  const heads = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = bars.map((bar) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, bar.guesses),
      cell("you", formatNumber(bar.games), bar.width),
      cell("solver", formatPercent(bar.solver_share), bar.solver_width),
    ),
  );
  const name = t("Guesses needed: {rules}", { rules: ruleSet(stats.rules).title_with_length });
  return h(
    "table",
    { class: "spread", "aria-label": name },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}
