// /review/MATCH/ROUND, or /review/GAME from the history: looking back over a finished game.

import { onVocabularyChange, vocabularyChooser } from "../board/vocabulary.js";
import { reviewElements } from "../coach/review.js";
import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { t, tContext } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const [, , id, round] = location.pathname.split("/");
  setTitle(t("review"));
  setChildren(main, h("h1", {}, tContext("heading", "Review")), h("p", { class: "quiet" }, t("Thinking…")));
  const [review] = await Promise.all([
    round ? client.reviewRound({ id }, round) : client.reviewPastGame(id),
    loadStyles("coach/coach.css"),
  ]);
  const content = h("div", {}, reviewElements(review));
  onVocabularyChange(() => setChildren(content, reviewElements(review)));
  const playAgain = h("a", { class: "button primary", href: "/" }, t("Play again"));
  setChildren(
    main,
    h("h1", {}, tContext("heading", "Review")),
    h("p", { class: "rules-line" }, ruleSet(review.rules).title_with_length),
    vocabularyChooser(),
    content,
    h("div", { class: "buttons" }, playAgain),
  );
}
