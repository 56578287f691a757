// Checking a game that was played on paper.

/** @import { Lesson } from "../coach/review.js" */

import { GuessTable } from "../board/guess-table.js";
import { rulesName } from "../board/rules-chooser.js";
import { argumentList, reviewElements } from "../coach/review.js";
import { call, ruleSets } from "../game/http.js";
import { readStored, writeStored } from "../storage.js";
import { capital, h, inlineField, loadStyles, plural, setChildren, setTitle } from "../ui/dom.js";
import { base64, form, stackedField } from "../ui/forms.js";

const MAX_BYTES = 1_000_000;
const NOTATIONS = {
  "bulls-cows": "Bulls, then cows",
  "cows-bulls": "Cows, then bulls",
  "digits-order": "Digits, then Order",
  "a-b": "A and B",
  "strikes-balls": "Strikes and balls",
  "plus-minus": "Plus and minus",
};

/** @param {HTMLElement} main */
export async function show(main) {
  await Promise.all([loadStyles("ui/forms.css"), loadStyles("coach/coach.css")]);
  setTitle("check a paper game");
  const text = h("textarea", { rows: 7, spellcheck: "false", placeholder: "1234 0B 1C\n5678 1B 0C" });
  const file = h("input", { type: "file" });
  text.value = readStored("paper") ?? "";
  text.addEventListener("input", () => {
    file.value = "";
    writeStored("paper", text.value.slice(0, 20_000));
  });
  const select = (/** @type {string[][]} */ options) =>
    h(
      "select",
      {},
      [["", "As the text shows"], ...options].map(([value, label]) => h("option", { value }, label)),
    );
  const rules = select([...new Set(ruleSets.map(({ name }) => name))].map((name) => [name, capital(name)]));
  const digits = select(
    [...new Set(ruleSets.map((set) => String(set.digits)))].map((count) => [count, count]),
  );
  const notation = select(Object.entries(NOTATIONS));
  const result = h("div");

  async function check() {
    setChildren(result);
    const paper = file.files?.[0] ?? new Blob([text.value]);
    if (paper.size > MAX_BYTES) throw new Error("This is over 1 MB, which is too large for a game.");
    const chosen = {
      rules: rules.value || null,
      digits: Number(digits.value) || null,
      notation: notation.value || null,
    };
    try {
      setChildren(
        result,
        report(await call("POST", "/page/paper", { data: await base64(paper), ...chosen })),
      );
    } catch (error) {
      if (error instanceof Error) error.message = forPage(error.message);
      throw error;
    }
    result.querySelector("h2")?.focus();
  }

  const choices = [
    inlineField("Game", rules),
    inlineField("Digits", digits),
    inlineField("Notation", notation),
  ];
  setChildren(
    main,
    h("h1", {}, "Check a paper game"),
    form(
      "Check",
      check,
      stackedField(
        "The game",
        text,
        "A guess and its score on each line, in any usual notation. Add “Secret: 2758” if you know it.",
      ),
      stackedField("Or a file", file),
      h("div", { class: "chooser" }, choices),
    ),
    result,
  );
}

/**
 * The reader's messages name the command's options; here they are the menus.
 * @param {string} message
 */
function forPage(message) {
  return message
    .replace(
      /--notation ([a-z]+-[a-z]+)/g,
      (_, name) => `the notation “${new Map(Object.entries(NOTATIONS)).get(name)}”`,
    )
    .replace("with --rules", "under “Game”")
    .replace(/--(notation|digits)/g, "the $1");
}

/** @param {any} report */
function report({ check, lessons, advice, review }) {
  const guessTable = new GuessTable();
  guessTable.show(check.clues);
  guessTable.highlight(check.suspects);
  const fold = (/** @type {string} */ title, /** @type {any[]} */ ...children) =>
    h("details", { class: "lessons" }, h("summary", {}, title), ...children);
  const found = h(
    "div",
    {},
    h("h2", { tabindex: "-1" }, check.consistent ? "The scores agree" : "Something is off"),
    check.findings.map((/** @type {string} */ line) => h("p", {}, line)),
    [`${rulesName(check.rules)}.`, ...check.notes].map((line) => h("p", { class: "quiet" }, forPage(line))),
  );
  const hints = lessons.map((/** @type {Lesson} */ lesson) => {
    const folded = fold(lesson.fact, argumentList(lesson.argument));
    folded.addEventListener("toggle", () => guessTable.highlight(folded.open ? lesson.rows : []));
    return folded;
  });
  return [
    found,
    guessTable.element,
    advice &&
      fold(
        `Hints: ${plural(hints.length, "fact")} and a guess`,
        h("div", { class: "coach" }, hints, h("p", {}, advice.text)),
      ),
    review && fold("Review", reviewElements(review)),
  ];
}
