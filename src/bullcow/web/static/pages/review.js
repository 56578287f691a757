// /review/MATCH/ROUND, or /review/GAME from the history: looking back over a finished game.

import { reviewParts } from "../coach/parts.js";
import { call } from "../parts/api.js";
import { rulesName } from "../parts/chooser.js";
import { fill, h, setTitle, useStyles } from "../parts/dom.js";
import { onVocabulary, vocabularyChooser } from "../parts/vocabulary.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const [, , id, round] = location.pathname.split("/");
  setTitle("review");
  fill(main, h("h1", {}, "Review"), h("p", { class: "quiet" }, "Thinking…"));
  const [review] = await Promise.all([
    call("GET", round ? `/page/matches/${id}/review/${round}` : `/page/history/${id}/review`),
    useStyles("coach"),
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
