// A round of practice: five positions, and then a summary.

/** @import { Position, PracticeRound, PracticeStanding } from "../game/types.js" */

import * as lessonClient from "../game/clients/lessons.js";
import { t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { positionElement } from "./position.js";

export class Round {
  #marks = h("span", { class: "progress", role: "img" });
  #about = h("p", { class: "quiet about", tabindex: "-1" });
  #body = h("div", { class: "round" });
  #problem = errorLine();
  elements = [
    h("div", { class: "practice-title" }, h("h1", {}, t("Practice")), this.#about, this.#marks),
    this.#body,
    this.#problem,
  ];

  /** @param {PracticeRound} round */
  show(round) {
    const { positions, results, level, levels } = round;
    const position = positions[results.length];
    const isLast = results.length === positions.length - 1;
    const save = () => lessonClient.savePractice(round.id, [...results]);
    const next = busyButton(isLast ? t("Finish") : t("Next"), this.#problem, async () => {
      if (isLast) this.#summarise(round, await save());
      else this.show(round);
      this.#about.focus({ preventScroll: true });
    });
    next.className = "primary";
    const onAnswer = (/** @type {boolean} */ right) => {
      results.push(right);
      this.#drawMarks(round);
      // Each save holds all of the round's results, so the next makes up for one that failed.
      save().catch(() => {});
    };
    this.#about.textContent = position.is_slip
      ? t("From a game of yours")
      : t("Level {level} of {levels}", { level, levels });
    this.#drawMarks(round);
    setChildren(this.#body, positionElement(position.drill, next, onAnswer));
  }

  /** @param {PracticeRound} round */
  #drawMarks({ positions, results }) {
    const mark = (/** @type {number} */ index) =>
      index >= results.length ? "mark to-come" : results[index] ? "mark bull" : "mark missed";
    setChildren(
      this.#marks,
      positions.map((_, index) => h("i", { class: mark(index) })),
    );
    this.#marks.setAttribute(
      "aria-label",
      t("{done} of {all}", { done: results.length, all: positions.length }),
    );
  }

  /** @param {PracticeRound} round @param {PracticeStanding} standing */
  #summarise({ positions, results, level: before, habit }, { level, levels, slips_due }) {
    const another = busyButton(t("Another round"), this.#problem, async () => {
      this.show(await lessonClient.practiceRound());
      this.#about.focus({ preventScroll: true });
    });
    another.className = "primary";
    const missed = positions.find((_, index) => !results[index]);
    const right = results.filter(Boolean).length;
    this.#about.textContent = t("Level {level} of {levels}", { level, levels });
    setChildren(
      this.#body,
      h(
        "div",
        { class: "summary", role: "status" },
        h("h2", {}, t("Right answers: {right} of {all}", { right, all: results.length })),
        level > before && h("p", {}, t("The next positions will be harder.")),
        level < before && h("p", {}, t("The next positions will be easier.")),
        habit && h("p", {}, t("The habit to break: {habit}", { habit })),
        slips_due > 0 &&
          h(
            "p",
            {},
            tPlural(
              "{count} slip from your games is waiting.",
              "{count} slips from your games are waiting.",
              slips_due,
            ),
          ),
        missed && h("p", {}, lessonLink(missed)),
      ),
      h("div", { class: "buttons" }, another, h("a", { class: "button", href: "/" }, t("Play a game"))),
    );
  }
}

/** @param {Position} position */
function lessonLink({ lesson, lesson_title }) {
  return h("a", { href: `/learn/${lesson}` }, t("A lesson that helps: {lesson}", { lesson: lesson_title }));
}
