// What the numbers of a score mean.

import { t, tContext } from "../text/messages.js";
import { h } from "../ui/dom.js";

export function scoreLegend() {
  const entries = [
    ["bull", t("Bulls, or Order"), t("right digits in the right place")],
    ["cow", tContext("score column", "Cows"), t("right digits in the wrong place")],
    ["both", tContext("score column", "Digits"), t("right digits, wherever they stand")],
  ].flatMap(([mark, term, meaning]) => [
    h("dt", {}, h("i", { class: `mark ${mark}` }), " ", term),
    h("dd", {}, meaning),
  ]);
  return h("dl", { class: "legend" }, entries);
}
