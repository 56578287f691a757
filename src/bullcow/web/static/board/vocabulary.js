// The two ways to word a score.

/** @import { Score } from "../game/types.js" */

import { onStorageChange, readStored, writeStored } from "../storage.js";
import { t, tContext, tPlural } from "../text/messages.js";
import { h, inlineField } from "../ui/dom.js";
import { here } from "../ui/navigation.js";
import { duringVisit, onLeave } from "../visit.js";

/**
 * @typedef {object} Vocabulary
 * @property {string} label
 * @property {{ title: string, meaning: string, mark: "bull" | "cow" | "both", of: (clue: Score) => number }[]} columns
 * @property {(clue: Score) => string} describe
 * @property {(first: number, second: number) => Score} read from the numbers of the two columns
 */

/** @typedef {"bulls-cows" | "digits-order"} VocabularyName */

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
