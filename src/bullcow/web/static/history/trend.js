// Two charts of how play has changed over time. They fill in as the games are reviewed.

/** @import { Period, Trend } from "../game/types.js" */

import * as historyClient from "../game/clients/history.js";
import { ruleSet } from "../game/settings.js";
import { formatDate, formatNumber, sentences } from "../text/formats.js";
import { t } from "../text/messages.js";
import { h, setChildren, withShare } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";

const GAMES_PER_REQUEST = 5;

export class TrendCharts {
  #charts = h("div");
  #problem = errorLine();
  #loads = 0;
  element = h("section", {}, this.#charts, this.#problem);

  load() {
    const load = ++this.#loads;
    loadShowingError(this.#problem, async () => {
      // Each game is asked for once, since one that cannot be reviewed stays ungraded.
      const asked = new Set();
      let grade = /** @type {string[]} */ ([]);
      do {
        const trend = await historyClient.trend(grade);
        if (load !== this.#loads) return;
        grade = (trend?.ungraded ?? []).filter((game) => !asked.has(game)).slice(0, GAMES_PER_REQUEST);
        for (const game of grade) asked.add(game);
        setChildren(this.#charts, trend && trendElements(trend, grade.length > 0));
      } while (grade.length);
    });
  }
}

/** @param {Trend} trend @param {boolean} isLoading */
function trendElements({ rules, periods, is_sampled }, isLoading) {
  const note = sentences(
    t("Your games of {rules}, solved without help, from the oldest to the newest. Lower is better.", {
      rules: ruleSet(rules).title_with_length,
    }),
    is_sampled && t("Each bar is the average of a sample."),
    isLoading && t("Reviewing…"),
  );
  return [
    h("h2", {}, t("Over time")),
    chart(t("Guesses lost in a game"), periods, (period) => period.loss),
    chart(t("Slips in a game"), periods, (period) => period.slips),
    h(
      "p",
      { class: "dates quiet" },
      h("span", {}, formatDate(periods[0].first_ms)),
      h("span", {}, formatDate(periods[periods.length - 1].last_ms)),
    ),
    h("p", { class: "quiet" }, note),
  ];
}

/**
 * @param {string} title
 * @param {Period[]} periods
 * @param {(period: Period) => number | null} valueIn
 */
function chart(title, periods, valueIn) {
  const highest = Math.max(1, ...periods.map((period) => valueIn(period) ?? 0));
  const bars = periods.map((period) => {
    const value = valueIn(period);
    return h(
      "li",
      {},
      h("span", { class: "visually-hidden" }, t("Until {date}:", { date: formatDate(period.last_ms) })),
      value === null ? "·" : formatNumber(value, 1),
      withShare(h("i"), (0.75 * (value ?? 0)) / highest),
    );
  });
  return h("figure", { class: "trend" }, h("figcaption", {}, title), h("ol", {}, bars));
}
