// /review/MATCH/ROUND, or /review/GAME from the history: looking back over a finished game.

import { rulesName } from "../board/rules-chooser.js";
import { onVocabularyChange, vocabularyChooser } from "../board/vocabulary.js";
import { reviewElements } from "../coach/review.js";
import { call } from "../game/http.js";
import { h, loadStyles, setChildren, setTitle } from "../ui/dom.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const [, , id, round] = location.pathname.split("/");
  setTitle("review");
  setChildren(main, h("h1", {}, "Review"), h("p", { class: "quiet" }, "Thinking…"));
  const [review] = await Promise.all([
    call("GET", round ? `/page/matches/${id}/review/${round}` : `/page/history/${id}/review`),
    loadStyles("coach/coach.css"),
  ]);
  const parts = h("div", {}, reviewElements(review));
  onVocabularyChange(() => setChildren(parts, reviewElements(review)));
  const onward = h("a", { class: "button primary", href: "/" }, "Play again");
  setChildren(
    main,
    h("h1", {}, "Review"),
    h("p", { class: "rules-line" }, rulesName(review.rules)),
    parts,
    h("div", { class: "buttons" }, onward, vocabularyChooser()),
  );
}
