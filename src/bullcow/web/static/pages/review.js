// /review/MATCH/ROUND, or /review/GAME from the history: looking back over a finished game.

import { rulesName } from "../board/rules-chooser.js";
import { onVocabulary, vocabularyChooser } from "../board/vocabulary.js";
import { reviewParts } from "../coach/review.js";
import { call } from "../game/http.js";
import { fill, h, setTitle, useStyles } from "../ui/dom.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const [, , id, round] = location.pathname.split("/");
  setTitle("review");
  fill(main, h("h1", {}, "Review"), h("p", { class: "quiet" }, "Thinking…"));
  const [review] = await Promise.all([
    call("GET", round ? `/page/matches/${id}/review/${round}` : `/page/history/${id}/review`),
    useStyles("coach/coach.css"),
  ]);
  const parts = h("div", {}, reviewParts(review));
  onVocabulary(() => fill(parts, reviewParts(review)));
  const onward = h("a", { class: "button primary", href: "/" }, "Play again");
  fill(
    main,
    h("h1", {}, "Review"),
    h("p", { class: "rules-line" }, rulesName(review.rules)),
    parts,
    h("div", { class: "buttons" }, onward, vocabularyChooser()),
  );
}
