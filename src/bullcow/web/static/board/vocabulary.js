// The two ways to word a score.

/** @import { Score } from "../game/types.js" */

import { onStorageChange, readStored, writeStored } from "../storage.js";
import { h, inlineField, plural } from "../ui/dom.js";

/**
 * @typedef {object} Vocabulary
 * @property {string} label
 * @property {{ title: string, mark: string, of: (clue: Score) => number }[]} columns
 * @property {(clue: Score) => string} describe
 * @property {(first: number, second: number) => Score} read from the numbers of the two columns
 */

/** @type {Record<string, Vocabulary>} */
const VOCABULARIES = {
  "bulls-cows": {
    label: "Bulls / Cows",
    columns: [
      { title: "Bulls", mark: "bull", of: (clue) => clue.bulls },
      { title: "Cows", mark: "cow", of: (clue) => clue.cows },
    ],
    describe: (clue) => `${plural(clue.bulls, "bull")}, ${plural(clue.cows, "cow")}`,
    read: (bulls, cows) => ({ bulls, cows }),
  },
  "digits-order": {
    label: "Digits / Order",
    columns: [
      { title: "Digits", mark: "both", of: (clue) => clue.bulls + clue.cows },
      { title: "Order", mark: "bull", of: (clue) => clue.bulls },
    ],
    describe: (clue) => `Digits ${clue.bulls + clue.cows}, Order ${clue.bulls}`,
    read: (digits, order) => ({ bulls: order, cows: digits - order }),
  },
};

/** The player's choice; until they make one, the solo page has Digits / Order and the rest Bulls / Cows. */
function vocabularyName() {
  const chosen = readStored("vocabulary");
  return chosen in VOCABULARIES ? chosen : location.pathname === "/" ? "digits-order" : "bulls-cows";
}

export function vocabulary() {
  return VOCABULARIES[vocabularyName()];
}

/** @param {() => void} listener */
export function onVocabularyChange(listener) {
  addEventListener("vocabulary", listener);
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
    dispatchEvent(new Event("vocabulary"));
  });
  onVocabularyChange(show);
  show();
  return inlineField("Scores as", select);
}
