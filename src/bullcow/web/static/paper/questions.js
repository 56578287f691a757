// The lines that the reader asks about: doubts, which have choices, and gaps, which have a row to fill in.

/** @import { Choice } from "../game/types.js" */

import { t } from "../text/messages.js";
import { oneAtATime } from "../ui/busy.js";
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
 */

/** @typedef {(question: Question, answer: string | null) => Promise<void>} OnAnswer */

export const LEFT_OUT = "talk";
const MAX_CHARACTERS_SHOWN = 200;

/** @param {Question} question */
export const hasRow = ({ entry, answer }) => Boolean(entry) && answer !== LEFT_OUT;

/** @param {Question} question */
export const isOpen = ({ entry, answer }) => !answer && !entry?.every(Boolean);

/** @param {Question} asked @param {OnAnswer} onAnswer */
export function questionElement(asked, onAnswer) {
  const { line, text, question, choices, answer, entry } = asked;
  const [id, problem] = [newId(), errorLine()];
  const button = (/** @type {Choice} */ { value, title }) => {
    const element = h("button", { "aria-pressed": String(value === answer) }, title);
    const run = oneAtATime(element, problem);
    // A second press on a gap's only button puts its row back.
    element.addEventListener("click", () => run(() => onAnswer(asked, entry && answer ? null : value)));
    return element;
  };
  const characters = [...text];
  const shown =
    characters.length > MAX_CHARACTERS_SHOWN
      ? `${characters.slice(0, MAX_CHARACTERS_SHOWN).join("")}…`
      : text;
  return h(
    "div",
    {
      class: `line-question${answer ? " answered" : ""}`,
      role: "group",
      tabindex: "-1",
      "aria-labelledby": id,
      "data-line": line,
    },
    h("p", { id }, h("span", { class: "quiet" }, t("Line {line}", { line })), " ", h("bdi", {}, shown)),
    h("p", {}, question),
    h(
      "div",
      { class: "buttons" },
      (entry ? [{ value: LEFT_OUT, title: t("Leave it out") }] : choices).map(button),
    ),
    problem,
  );
}
