// The two ways to word a score.

/** @import { Vocabulary, VocabularyName } from "./vocabulary-types.js" */

import { onStorageChange, readStored, writeStored } from "../storage.js";
import { t, tContext, tPlural } from "../text/messages.js";
import { h, inlineField, setChildren } from "../ui/dom.js";
import { here } from "../ui/navigation.js";
import { duringVisit, onLeave } from "../visit.js";

/** @type {Record<string, Vocabulary>} */
export const VOCABULARIES = {
  "bulls-cows": {
    label: t("Bulls / Cows"),
    columns: [
      {
        title: tContext("score column", "Bulls"),
        meaning: t("Bulls: right digit, right place"),
        mark: "bull",
        of: (clue) => clue.bulls,
      },
      {
        title: tContext("score column", "Cows"),
        meaning: t("Cows: right digit, wrong place"),
        mark: "cow",
        of: (clue) => clue.cows,
      },
    ],
    describe: ({ bulls, cows }) =>
      t("{bulls}, {cows}", {
        bulls: tPlural("{count} bull", "{count} bulls", bulls),
        cows: tPlural("{count} cow", "{count} cows", cows),
      }),
    read: (bulls, cows) => ({ bulls, cows }),
  },
  "digits-order": {
    label: t("Digits / Order"),
    columns: [
      {
        title: tContext("score column", "Digits"),
        meaning: t("Digits: how many are in the secret"),
        mark: "both",
        of: (clue) => clue.bulls + clue.cows,
      },
      {
        title: tContext("score column", "Order"),
        meaning: t("Order: how many are in place"),
        mark: "bull",
        of: (clue) => clue.bulls,
      },
    ],
    describe: ({ bulls, cows }) =>
      t("Digits {digits}, Order {order}", { digits: bulls + cows, order: bulls }),
    read: (digits, order) => ({ bulls: order, cows: digits - order }),
  },
};

/** @type {string | null} */
let onThisPage = null;

/**
 * The change lasts until the player chooses or leaves, and is not stored.
 * @param {string | null} name
 */
export function showVocabulary(name) {
  onThisPage = name;
  onLeave(() => (onThisPage = null));
  dispatchEvent(new Event("vocabulary"));
}

/** The first page that shows scores sets the default for all the others. */
export function vocabularyName() {
  const chosen = [onThisPage, readStored("vocabulary")].find(isVocabulary);
  if (chosen) return chosen;
  const first = here().pathname === "/" ? "digits-order" : "bulls-cows";
  writeStored("vocabulary", first);
  return first;
}

/** @param {string | null} name @returns {name is VocabularyName} */
function isVocabulary(name) {
  return Object.keys(VOCABULARIES).includes(name ?? "");
}

export function vocabulary() {
  return VOCABULARIES[vocabularyName()];
}

/** @param {() => void} listener */
export function onVocabularyChange(listener) {
  addEventListener("vocabulary", listener, duringVisit());
  onStorageChange(listener);
}

export function vocabularyChooser() {
  const options = Object.entries(VOCABULARIES).map(([value, { label }]) => h("option", { value }, label));
  const select = h("select", {}, options);
  const show = () => {
    select.value = vocabularyName();
  };
  select.addEventListener("change", () => {
    writeStored("vocabulary", select.value);
    showVocabulary(null);
  });
  onVocabularyChange(show);
  show();
  const field = inlineField(t("Scores as"), select);
  field.classList.add("vocabulary");
  return field;
}

/** The goal and the meaning of the two counts, for a newcomer. */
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
