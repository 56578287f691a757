// Checking a game that was played on paper.

/** @import { Child } from "../ui/dom.js" */
/** @import { PaperReport } from "../game/types.js" */

import { GuessTable } from "../board/guess-table.js";
import { argumentList, factText } from "../coach/argument.js";
import { reviewElements } from "../coach/review.js";
import * as client from "../game/client.js";
import { ruleSet, settings } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { formatMegabytes } from "../text/formats.js";
import { t, tContext, tPlural } from "../text/messages.js";
import { h, inlineField, setChildren, setTitle } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";

// Local storage is small, and a real game is far shorter.
const MAX_STORED_CHARACTERS = 20_000;

/** @param {HTMLElement} main */
export async function show(main) {
  const [options] = await Promise.all([
    client.paperOptions(),
    loadStyles("ui/forms.css"),
    loadStyles("coach/coach.css"),
  ]);
  setTitle(t("check a paper game"));
  const text = h("textarea", { rows: 7, spellcheck: "false", placeholder: t("1234 0B 1C\n5678 1B 0C") });
  const file = h("input", { type: "file" });
  text.value = readStored("paper") ?? "";
  text.addEventListener("input", () => {
    file.value = "";
    writeStored("paper", text.value.slice(0, MAX_STORED_CHARACTERS));
  });
  const select = (/** @type {string[][]} */ choices) =>
    h(
      "select",
      {},
      [["", t("As the text shows")], ...choices].map(([value, label]) => h("option", { value }, label)),
    );
  const rules = select([...new Map(settings.rules.map(({ name, title }) => [name, title]))]);
  const digits = select(
    [...new Set(settings.rules.map((set) => String(set.digits)))].map((count) => [count, count]),
  );
  const notation = select(options.notations.map(({ value, title }) => [value, title]));
  const result = h("div");

  async function check() {
    setChildren(result);
    const paper = file.files?.[0] ?? new Blob([text.value]);
    if (paper.size > options.max_bytes) {
      throw new Error(
        t("This is over {size}, which is too large for a game.", {
          size: formatMegabytes(options.max_bytes),
        }),
      );
    }
    const chosen = {
      rules: rules.value || null,
      digits: Number(digits.value) || null,
      notation: notation.value || null,
    };
    setChildren(result, reportElements(await client.checkPaperGame(paper, chosen)));
    result.querySelector("h2")?.focus();
  }

  const choices = [
    inlineField(t("Game"), rules),
    inlineField(t("Length"), digits),
    inlineField(t("Notation"), notation),
  ];
  setChildren(
    main,
    h("h1", {}, t("Check a paper game")),
    form(
      t("Check"),
      check,
      stackedField(
        t("The game"),
        text,
        t("A guess and its score on each line, in any usual notation. Add “Secret: 2758” if you know it."),
      ),
      stackedField(t("Or a file"), file),
      h("div", { class: "chooser" }, choices),
    ),
    result,
  );
}

/** @param {PaperReport} report */
function reportElements({ check, explanations, advice, review }) {
  const guessTable = new GuessTable();
  guessTable.show(check.clues);
  guessTable.highlight(check.suspects);
  const fold = (/** @type {Child} */ title, /** @type {Child | Child[]} */ content) =>
    h("details", { class: "explanations" }, h("summary", {}, title), content);
  const found = h(
    "div",
    {},
    h("h2", { tabindex: "-1" }, check.consistent ? t("The scores agree") : t("Something is off")),
    check.findings.map((line) => h("p", {}, line)),
    [t("{rules}.", { rules: ruleSet(check.rules).title_with_length }), ...check.notes].map((line) =>
      h("p", { class: "quiet" }, line),
    ),
  );
  const hints = explanations.map((explanation) => {
    const folded = fold(factText(explanation.fact), argumentList(explanation.argument));
    folded.addEventListener("toggle", () => guessTable.highlight(folded.open ? explanation.rows : []));
    return folded;
  });
  return [
    found,
    guessTable.element,
    advice &&
      fold(
        tPlural("Hints: {count} fact and a guess", "Hints: {count} facts and a guess", hints.length),
        h("div", { class: "coach" }, hints, h("p", {}, advice.text)),
      ),
    review && fold(tContext("heading", "Review"), reviewElements(review)),
  ];
}
