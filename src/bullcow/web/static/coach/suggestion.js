// A suggested guess, built a line at a time as a person could build it.

/** @import { Suggestion } from "../game/types.js" */
/** @import { HintCard } from "./hint-card.js" */

import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { Argument } from "./argument.js";

/**
 * @param {Suggestion} suggestion
 * @param {HintCard} card
 */
export function showSuggestion({ guess, text, lines }, card) {
  const { screen } = card;
  const argument = new Argument(lines, card.point);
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
    if (argument.hasMore) card.offer(t("And then?"), rows, showLine);
    else {
      ending.replaceChildren(h("b", {}, text));
      card.offer(t("Use {guess}", { guess }), rows, use);
    }
    ending.scrollIntoView({ block: "nearest" });
    if (argument.hasMore) argument.element.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  function use() {
    card.offer("", []);
    card.point({ rows: [], marks: [] });
    screen.entry.fill(guess);
    screen.showKeypad();
    screen.entry.focus();
  }

  card.content.append(argument.element, ending);
  showLine();
}
