// The lines that the reader asks about: doubts, which have choices, and gaps, which have a row to fill in.

/** @import { Choice } from "../game/types.js" */

import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, newId } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";

/**
 * @typedef {object} Question
 * @property {number} line
 * @property {string} text
 * @property {string} question
 * @property {Choice[]} choices
 * @property {number} after how many of the rows that were read stand above it
 * @property {string | null} answer
 * @property {string[]} [entry] what a gap's fields hold; a doubt has none
 * @property {boolean} [isTypedIn] whether the player has typed in those fields
 */

/** @typedef {(question: Question, answer: string | null) => Promise<void>} OnAnswer */

export const LEFT_OUT = "talk";

/** @param {Question} question */
export const hasRow = ({ entry, answer }) => Boolean(entry) && answer !== LEFT_OUT;

/** @param {Question} question */
export const isOpen = ({ entry, answer, isTypedIn }) => !answer && !(isTypedIn && entry?.every(Boolean));

/** @param {Question} asked @param {OnAnswer} onAnswer */
export function questionElement(asked, onAnswer) {
  const { line, text, question, choices, answer, entry } = asked;
  const [id, problem] = [newId(), errorLine()];
  const choice = (/** @type {Choice} */ { value, title }) => {
    const button = busyButton(title, problem, () => onAnswer(asked, value));
    button.setAttribute("aria-pressed", String(value === answer));
    return button;
  };
  const toggle = () =>
    busyButton(answer ? t("Put it back") : t("Leave it out"), problem, () =>
      onAnswer(asked, answer ? null : LEFT_OUT),
    );
  const isLeftOut = entry && answer;
  return h(
    "div",
    {
      class: `line-question${isOpen(asked) ? "" : " answered"}`,
      role: "group",
      tabindex: "-1",
      "aria-labelledby": id,
      "data-line": line,
    },
    h(
      "p",
      { id },
      // Why a line cannot be read already gives its number.
      (!entry || isLeftOut) && h("span", { class: "quiet" }, t("Line {line}", { line })),
      " ",
      h("bdi", {}, isLeftOut ? h("s", {}, text) : text),
    ),
    !isLeftOut && h("p", {}, question),
    h("div", { class: "buttons" }, entry ? toggle() : choices.map(choice)),
    problem,
  );
}

/**
 * What stands in the verdict's place until there is one.
 * @param {Question[]} questions
 * @param {HTMLElement} problem
 * @param {(gaps: Question[]) => Promise<void>} leaveOut
 */
export function whatIsLeft(questions, problem, leaveOut) {
  const open = questions.filter(isOpen);
  const gaps = open.filter(({ entry }) => entry);
  return [
    h("h2", { tabindex: "-1" }, open.length ? t("Is this what it says?") : t("Not checked yet")),
    open.length > gaps.length && h("p", {}, t("Say what each marked line means, and the verdict follows.")),
    gaps.length > 0 &&
      h(
        "p",
        {},
        t("Fill in the row under each line that was not read, or leave the line out. Then check the table."),
      ),
    gaps.length > 1 &&
      h(
        "div",
        { class: "buttons" },
        busyButton(t("Leave out all that are not filled in"), problem, () => leaveOut(gaps)),
      ),
  ];
}
