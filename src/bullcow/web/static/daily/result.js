// A day's result: its figures, the last weeks, the time until the next number, and Share.

/** @import { Day, PastGame } from "../game/types.js" */

import { shareGame } from "../ending/share.js";
import * as coachClient from "../game/clients/coach.js";
import { today } from "../text/formats.js";
import { rich, richPlural, t, tContext, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { loadShowingError } from "../ui/errors.js";
import { calendar } from "./calendar.js";

export class Result {
  element = h("div", { class: "panel day-result", tabindex: "-1", hidden: true });
  /** These stand under the board, in place of its own buttons. */
  actions = h("div", { class: "actions day-actions", hidden: true });
  #timeLeft = h("p");
  #par = h("span", { "aria-busy": "true" }, "…");
  #fitted = h("li", { class: "fitted", hidden: true }, h("i"), t("Every guess fitted"));

  /** @param {string} date @param {HTMLElement} problem */
  constructor(date, problem) {
    this.date = date;
    this.problem = problem;
  }

  /** @param {Day & { first: PastGame }} day @param {boolean} hasPlayedToday */
  show(day, hasPlayedToday) {
    const { first, match_id: id, streak } = day;
    const [isSolved, count, secret] = [first.status === "solved", first.clues.length, first.secret ?? ""];
    const share = busyButton(t("Share"), this.problem, () => this.#share(day));
    share.className = "primary";
    this.showTimeLeft();
    setChildren(
      this.element,
      h("h2", {}, isSolved ? t("Digitally correct!") : rich("The secret was {secret}", { secret })),
      h(
        "ul",
        { class: "day-figures" },
        h("li", {}, guessesFigure(count, first.hinted)),
        id && h("li", {}, h("b", {}, this.#par), " ", t("Par (the solver)")),
        h(
          "li",
          {},
          richPlural("{figure} Day streak", "{figure} Day streak", streak, { figure: h("b", {}, streak) }),
        ),
        this.#fitted,
      ),
      calendar(day.calendar, this.date),
      h(
        "div",
        { class: "day-next" },
        hasPlayedToday ? this.#timeLeft : h("p", {}, h("a", { href: "/daily" }, t("Play today’s number"))),
        share,
      ),
    );
    setChildren(
      this.actions,
      count > 0 && h("a", { class: "button", href: `/review/${first.id}` }, tContext("button", "Review")),
      h("a", { class: "button", href: `/daily?date=${this.date}&replay` }, t("Play again, uncounted")),
    );
    const isFirstTime = this.element.hidden;
    this.element.hidden = this.actions.hidden = false;
    if (id && isFirstTime) loadShowingError(this.problem, () => this.#loadPar(id, isSolved));
  }

  /** The solver can take seconds to start, so the result does not wait. @param {string} id @param {boolean} isSolved */
  async #loadPar(id, isSolved) {
    const par = await coachClient.par({ id }, 1);
    this.#par.textContent = `${par.solver_guesses}`;
    this.#par.removeAttribute("aria-busy");
    this.#fitted.hidden = !(isSolved && par.every_guess_fitted);
  }

  showTimeLeft() {
    // A day on which the clocks change does not have 24 hours, and `setHours` knows that.
    const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
    const time = t("{hours} h {minutes} min", { hours: Math.floor(left / 60), minutes: left % 60 });
    setChildren(this.#timeLeft, rich("Next number in {time}", { time: h("b", {}, time) }));
  }

  /** Par is left out, since it says something about the number. @param {Day & { first: PastGame }} day */
  #share({ first, headline, counts, streak }) {
    const isToday = this.date === today();
    const showsStreak = isToday && counts && streak > 1;
    return shareGame({
      headline: headline ?? "",
      clues: first.clues,
      footer: showsStreak ? `🔥 ${tPlural("Streak: {count} day", "Streak: {count} days", streak)}` : "",
      address: isToday ? "/daily" : `/daily?date=${this.date}`,
    });
  }
}

/** @param {number} count @param {boolean} hinted */
function guessesFigure(count, hinted) {
  const slots = { figure: h("b", {}, count) };
  return hinted
    ? richPlural("{figure} Guess, with hints", "{figure} Guesses, with hints", count, slots)
    : richPlural("{figure} Guess", "{figure} Guesses", count, slots);
}
