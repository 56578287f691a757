// How a win compares with the solver's game on the same secret, and with the player's own games.

/** @import { View } from "../game/types.js" */

import * as coachClient from "../game/clients/coach.js";
import { formatNumber } from "../text/formats.js";
import { t, tContext } from "../text/messages.js";
import { h } from "../ui/dom.js";

const NONE = "–";

/**
 * It has its full size at once, so that nothing moves when the figures arrive.
 * @param {View} view
 * @param {number} guesses
 */
export function comparison(view, guesses) {
  const [solver, mean, best] = [h("dd", {}, "…"), h("dd", {}, "…"), h("dd", {}, "…")];
  const remark = h("p", { class: "remark" });
  coachClient.par(view, view.round).then(
    ({ solver_guesses, own }) => {
      solver.textContent = formatNumber(solver_guesses);
      mean.textContent = own.mean ? formatNumber(own.mean, 1) : NONE;
      best.textContent = own.best ? formatNumber(own.best) : NONE;
      remark.textContent = own.remark;
    },
    // The player did not ask, so a failure is not shown.
    () => {
      for (const figure of [solver, mean, best]) figure.textContent = NONE;
    },
  );
  const figure = (/** @type {string} */ label, /** @type {HTMLElement} */ value) =>
    h("div", {}, h("dt", {}, label), value);
  return h(
    "div",
    { class: "comparison" },
    h(
      "dl",
      {},
      figure(t("You"), h("dd", {}, formatNumber(guesses))),
      figure(tContext("review column", "Solver"), solver),
      figure(t("Your average"), mean),
      figure(t("Your best"), best),
    ),
    remark,
  );
}
