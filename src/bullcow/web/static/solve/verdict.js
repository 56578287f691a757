// What is shown when there is nothing to score: the win, or a contradiction and the ways out of it.

/** @import { Disagreement, Rules, Slip } from "../game/types.js" */
/** @import { Game, Position } from "./position.js" */

import { vocabulary } from "../board/vocabulary.js";
import { ruleSet } from "../game/settings.js";
import { rich, richPlural, t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { clearError, errorLine } from "../ui/errors.js";
import { form, stackedField } from "../ui/forms.js";
import { digitOf, onStrayKey } from "../ui/typing.js";

export class Verdict {
  element = h("div", { class: "ending verdict", tabindex: "-1" });
  #title = h("h2");
  #findings = h("div");
  #offer = h("div");
  #secret = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 100,
    oninput: clearError,
    onkeydown: (event) => event.key === "Enter" && !event.target.value.trim() && event.preventDefault(),
  });

  /**
   * @param {(secret: string) => Promise<void>} tellSecret
   * @param {(rules: Rules) => Promise<void>} switchRules
   */
  constructor(tellSecret, switchRules) {
    this.switchRules = switchRules;
    this.secretForm = form(
      t("Show the slip"),
      () => tellSecret(this.#secret.value),
      stackedField(t("Or tell me your number"), this.#secret),
    );
    setChildren(this.element, this.#title, this.#findings, this.#offer, this.secretForm);
    onStrayKey((event) => this.#secret.offsetParent && digitOf(event) && this.#secret.focus());
  }

  /** @param {Position} position */
  show({ game, answer: { standing } }) {
    const { contradiction, won_at: wonAt, slips = [] } = standing;
    const slipLines = slips.map((slip) => slipLine(slip, game));
    this.#title.textContent = contradiction ? t("Something is off") : t("Got it!");
    this.element.classList.toggle("solved", !contradiction);
    this.secretForm.hidden = !contradiction;
    setChildren(this.#offer, contradiction && this.#offerOfOtherRules(contradiction));
    if (contradiction) {
      setChildren(
        this.#findings,
        h("p", {}, contradiction.text),
        slipLines,
        contradiction.suspects.length > 0 && h("p", {}, t("Press ✎ to change a score. The other rows stay.")),
      );
    } else if (wonAt) {
      const found = richPlural(
        "Your number is {number}, found in {count} guess.",
        "Your number is {number}, found in {count} guesses.",
        wonAt,
        { number: h("b", {}, game.clues[wonAt - 1].guess) },
      );
      setChildren(this.#findings, h("p", {}, found), slipLines);
    }
  }

  /** Empty the field for the secret, so that it can be typed afresh. */
  reset() {
    this.#secret.value = "";
  }

  focus() {
    this.element.focus();
    this.element.scrollTop = 0;
  }

  /** @param {Disagreement} contradiction */
  #offerOfOtherRules({ other_rules: other }) {
    if (!other) return null;
    const problem = errorLine();
    const label = t("Switch to {rules} and keep the rows", { rules: ruleSet(other.rules).title });
    const button = busyButton(label, problem, () => this.switchRules(other.rules));
    return [h("p", {}, other.text), h("div", { class: "buttons" }, button), problem];
  }
}

/**
 * @param {Slip} slip
 * @param {Game} game
 */
export function slipLine({ row, secret, right }, { clues }) {
  const text = rich("Row {row} is scored wrongly: against {secret}, {guess} earns {score}.", {
    row,
    secret,
    guess: clues[row - 1].guess,
    score: h("b", {}, vocabulary().describe(right)),
  });
  return h("p", {}, text);
}
