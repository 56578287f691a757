// The goal and the meaning of the two counts, for a newcomer.

import { readStored } from "../storage.js";
import { t } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { onVocabularyChange, vocabulary } from "./vocabulary.js";

export class Legend {
  goal = h("p", { class: "goal" }, t("Find the secret number. Each score is a clue."));
  counts = h("ul", { class: "counts" });

  constructor() {
    onVocabularyChange(() => this.#draw());
    this.#draw();
  }

  /** Whoever has won a game knows all this. */
  reset() {
    this.goal.hidden = this.counts.hidden = Boolean(readStored("has-won"));
  }

  #draw() {
    const item = (/** @type {{ mark: string, meaning: string }} */ { mark, meaning }) =>
      h("li", {}, h("i", { class: `mark ${mark}` }), " ", meaning);
    setChildren(this.counts, vocabulary().columns.map(item));
  }
}
