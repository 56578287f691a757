/** @import { Answer, Question } from "../game/types.js" */

import { h } from "../ui/dom.js";

/**
 * A question with a button for each answer. A button that has been pressed shows whether it is right.
 * @param {Question} question
 * @param {(answer: Answer) => void} onAnswer
 */
export function questionElement({ subject, answers }, onAnswer) {
  const buttons = answers.map((answer) => {
    const button = h("button", { "aria-pressed": "false" }, answer.label);
    button.addEventListener("click", () => {
      button.setAttribute("aria-pressed", "true");
      button.className = answer.right ? "right" : "wrong";
      onAnswer(answer);
    });
    return button;
  });
  return h(
    "div",
    { class: "question", role: "group", "aria-label": subject || null },
    subject && h("b", {}, subject),
    buttons,
  );
}
