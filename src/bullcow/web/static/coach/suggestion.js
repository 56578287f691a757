// A suggested guess, built a line at a time as a person could build it.

/** @import { Board } from "../board/board.js" */
/** @import { Suggestion } from "../game/types.js" */

import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { Argument } from "./argument.js";
import { pointAt } from "./pointing.js";

/**
 * @param {Suggestion} suggestion
 * @param {Board} board
 * @param {HTMLElement} content gets the lines
 * @param {(label: string, cited: { rows: number[] }, more?: () => void) => void} offer sets the main button
 */
export function showSuggestion({ guess, text, lines }, board, content, offer) {
  const argument = new Argument(lines, (line) => pointAt(line, board.guessTable, board.notepad));
  const onclick = () => {
    argument.showAll().pointAtLast();
    showWhatIsNext();
  };
  const skip = h("button", { class: "link", onclick }, t("Skip to the guess"));
  const ending = h("p", {}, skip);

  function showLine() {
    argument.showNext();
    showWhatIsNext();
  }

  function showWhatIsNext() {
    const { rows = [] } = lines[argument.element.children.length - 1];
    if (argument.hasMore) offer(t("And then?"), { rows }, showLine);
    else {
      ending.replaceChildren(h("b", {}, text));
      offer(t("Use {guess}", { guess }), { rows }, use);
    }
    ending.scrollIntoView({ block: "nearest" });
    if (argument.hasMore) argument.element.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  function use() {
    offer("", { rows: [] });
    pointAt({ rows: [], marks: [] }, board.guessTable, board.notepad);
    board.entry.fill(guess);
    board.screen.showKeypad();
    board.entry.focus();
  }

  content.append(argument.element, ending);
  showLine();
}
