// What is left: how many numbers, and how often each digit stands in each place.

/** @import { Survey } from "../game/types.js" */

import { POSITION_NAMES } from "../board/input/notepad.js";
import { withCommas } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { h, withShare } from "../ui/dom.js";

/** @param {Survey} survey */
export function surveyElements({ remaining, candidates, chart }) {
  const cell = (/** @type {number} */ count) =>
    withShare(
      h("td", {}, count ? Math.max(1, Math.floor((100 * count) / remaining)) : "·"),
      count / remaining,
    );
  const digits = Object.keys(chart[0]).map((digit) => h("th", { scope: "col" }, digit));
  const rows = chart.map((counts, index) =>
    h("tr", {}, h("th", { scope: "row" }, POSITION_NAMES[index]), Object.values(counts).map(cell)),
  );
  const summary = candidates
    ? tPlural("{count} number left: {numbers}.", "{count} numbers left: {numbers}.", remaining, {
        numbers: withCommas(candidates),
      })
    : tPlural("{count} number left.", "{count} numbers left.", remaining);
  return [
    h("p", {}, summary),
    h(
      "table",
      { class: "shares" },
      h("caption", { class: "quiet" }, t("Per cent with each digit in each place")),
      h("thead", {}, h("tr", {}, h("td"), digits)),
      h("tbody", {}, rows),
    ),
  ];
}
