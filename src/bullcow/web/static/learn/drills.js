// A lesson's drills. Each answer is judged at once, with the reason.

/** @import { Answer, Drill, Progress, Question } from "../game/types.js" */

/**
 * Where right drills are counted.
 * @typedef {object} Tally
 * @property {(saved: number) => void} count one more, given how many are known to be saved
 * @property {() => Promise<Progress | undefined>} save
 * @property {() => Promise<Progress | undefined>} [restart] if the lesson can be started afresh
 */

import { GuessTable } from "../board/guess-table.js";
import { Argument } from "../coach/argument.js";
import { CitedRows } from "../coach/cited-rows.js";
import { pointAt } from "../coach/pointing.js";
import * as lessonClient from "../game/clients/lessons.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { questionElement } from "./question.js";

/** @param {Progress} progress */
export function progressMarks({ drills, to_pass }) {
  const marks = Array.from({ length: to_pass }, (_, index) =>
    h("i", { class: index < drills ? "mark bull" : "mark cow" }),
  );
  const text = drills < to_pass ? t("{done} of {all}", { done: drills, all: to_pass }) : t("Passed");
  return h("span", { class: "progress quiet" }, marks, " ", text);
}

export class Drills {
  /** @type {Set<Question>} */
  #open = new Set();
  #hasSlipped = false;

  /**
   * @param {Progress} progress
   * @param {HTMLAnchorElement} onward is offered once the lesson is passed
   * @param {Tally} tally
   */
  constructor(progress, onward, tally) {
    this.progress = progress;
    this.onward = onward;
    this.tally = tally;
    onward.className = "button primary";
    this.title = h("h2", { tabindex: "-1" });
    this.task = h("p", { class: "task" });
    this.table = new GuessTable(t("The drill’s clues"));
    this.cited = new CitedRows(this.table);
    this.questions = h("div");
    this.verdict = h("div", { "aria-live": "polite" });
    this.reason = h("div", { class: "coach", hidden: true }, this.cited.element, this.verdict);
    this.outcome = h("div", { role: "status" });
    this.problem = errorLine();
    this.another = busyButton(t("Another drill"), this.problem, async () => {
      await this.#load();
      this.title.focus();
      this.title.scrollIntoView();
    });
    this.afresh = busyButton(t("Start afresh"), this.problem, async () => {
      const progress = await tally.restart?.();
      if (!progress) return;
      this.progress = progress;
      this.#drawProgress();
      await this.#load();
      this.title.focus();
    });
    this.buttons = h("div", { class: "buttons" });
    this.feedback = h("div", {}, this.reason, this.outcome, this.buttons);
    this.element = h(
      "section",
      {},
      this.title,
      this.table.element,
      this.task,
      this.questions,
      this.feedback,
      this.problem,
    );
  }

  start() {
    this.table.element.hidden = true;
    this.#drawProgress();
    loadShowingError(this.problem, async () => {
      await this.#load();
      this.#save();
    });
  }

  async #load() {
    const drill = await lessonClient.newDrill(this.progress.name);
    this.#open = new Set(drill.questions);
    this.#hasSlipped = false;
    this.table.show(drill.clues);
    this.table.element.hidden = !drill.clues.length;
    pointAt({ rows: [], marks: [] }, this.table);
    this.task.textContent = drill.task;
    setChildren(
      this.questions,
      drill.questions.map((question) => this.#question(drill, question)),
    );
    this.reason.hidden = true;
    this.outcome.replaceChildren();
    this.#drawProgress();
  }

  /** @param {Drill} drill @param {Question} question */
  #question(drill, question) {
    return questionElement(question, (answer) => {
      this.#judge(question, answer);
      this.cited.showWith(
        drill.clues.map((_, index) => index + 1),
        this.feedback,
      );
    });
  }

  /** @param {Question} question @param {Answer} answer */
  #judge(question, answer) {
    const argument = new Argument(answer.why, (line) => {
      pointAt(line, this.table);
      this.cited.redraw();
    });
    setChildren(this.verdict, h("p", {}, h("b", {}, answer.verdict)), argument.showAll().element);
    argument.pointAtLast();
    this.reason.hidden = false;
    // A question that is answered can still be explored, to read why another answer is wrong.
    if (!this.#open.has(question)) return;
    if (answer.right) this.#open.delete(question);
    else this.#hasSlipped = true;
    if (!this.#open.size) this.#finish();
  }

  #finish() {
    const { drills, to_pass } = this.progress;
    if (!this.#hasSlipped && drills < to_pass) this.tally.count(drills);
    this.#say(
      this.#hasSlipped
        ? t("That is all of them. A drill counts when every first answer is right.")
        : t("All right at the first try."),
    );
    this.#drawProgress();
    this.#save();
  }

  /** The page shows only progress that the server has confirmed. */
  #save() {
    loadShowingError(this.problem, async () => {
      const saved = await this.tally.save();
      if (!saved || saved.drills <= this.progress.drills) return;
      this.progress = saved;
      this.problem.replaceChildren();
      if (saved.drills === saved.to_pass) this.#say(t("You have passed this lesson!"));
      this.#drawProgress();
    });
  }

  /** @param {string} text */
  #say(text) {
    setChildren(this.outcome, h("p", {}, h("b", {}, text)));
  }

  #drawProgress() {
    const passed = this.progress.drills >= this.progress.to_pass;
    this.another.classList.toggle("primary", !passed && !this.#open.size);
    setChildren(this.title, t("Your turn"), " ", progressMarks(this.progress));
    const canRestart = Boolean(this.tally.restart) && this.progress.drills > 0;
    setChildren(this.buttons, passed && this.onward, this.another, canRestart && this.afresh);
  }
}
