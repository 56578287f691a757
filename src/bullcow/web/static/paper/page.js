// The page that checks a game played on paper.

import { gameChoices } from "../board/rules-chooser.js";
import { onVocabularyChange, vocabulary } from "../board/vocabulary.js";
import * as coachClient from "../game/clients/coach.js";
import { fromVariant, settings } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { t, tContext } from "../text/messages.js";
import { h, inlineField, setChildren, setTitle } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { Sheet } from "./sheet.js";
import { encoded, keptSource } from "./source.js";

// Local storage is small, and a real game is far shorter.
const MAX_STORED_CHARACTERS = 20_000;
const EXAMPLE = [
  { guess: "1234", bulls: 0, cows: 1 },
  { guess: "5678", bulls: 1, cows: 0 },
];

/** @param {HTMLElement} main */
export async function show(main) {
  const [options] = await Promise.all([
    coachClient.paperOptions(),
    loadStyles("styles/forms.css"),
    loadStyles("coach/coach.css"),
    loadStyles("coach/review.css"),
    loadStyles("paper/paper.css"),
  ]);
  setTitle(t("check a paper game"));
  const text = h("textarea", { rows: 7, spellcheck: "false" });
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
      [["", tContext("found from the text", "Automatic")], ...choices].map(([value, label]) =>
        h("option", { value }, label),
      ),
    );
  const rules = select(gameChoices());
  const digits = select(
    [...new Set(settings.games.flatMap(({ value }) => settings.variants[value].lengths.map(String)))].map(
      (count) => [count, count],
    ),
  );
  const notation = select(options.notations.map(({ value, title }) => [value, title]));
  const showExample = () => {
    text.placeholder = EXAMPLE.map((row) => `${row.guess} ${vocabulary().describe(row)}`).join("\n");
  };
  onVocabularyChange(showExample);
  showExample();
  const chosen = () => {
    const { name, symbols } = fromVariant(rules.value, 0);
    return { rules: name || null, digits: Number(digits.value) || null, symbols };
  };
  const menus = [rules, digits, notation];
  const sheet = new Sheet({
    readText: ({ data, reading }, answers) =>
      coachClient.checkPaperGame({ data, reading, answers, ...chosen(), notation: notation.value || null }),
    checkTable: (boards) => coachClient.checkPaperTable({ boards, ...chosen() }),
    chosenLength: () => Number(digits.value),
    onRestart: () => {
      text.value = file.value = "";
      for (const menu of menus) menu.value = "";
      writeStored("paper", null);
      text.focus();
    },
  });

  async function check() {
    const chosenFile = file.files?.[0];
    if (!chosenFile && !text.value.trim() && sheet.isTyped) return sheet.checkTable();
    const data = await encoded(chosenFile ?? new Blob([text.value]), options.max_bytes);
    const chosenInMenus = menus.map((menu) => menu.value);
    await sheet.read({ data, fileName: chosenFile?.name ?? null, reading: 0, menus: chosenInMenus });
  }

  const choices = [
    inlineField(t("Game"), rules),
    inlineField(t("Length"), digits),
    inlineField(t("Notation"), notation),
  ];
  const textForm = form(
    t("Check"),
    check,
    stackedField(
      t("The game"),
      text,
      t("Paste it as it is: notes, a chat, a table or a riddle. Add “Secret: 2758” if you know it."),
    ),
    stackedField(t("Or a file"), file),
    h("div", { class: "chooser" }, choices),
  );
  textForm.addEventListener("input", () => sheet.clear());
  textForm.lastElementChild?.append(
    h("button", { onclick: () => sheet.addBoard() }, t("Enter a board by keypad")),
  );
  setChildren(main, h("h1", {}, t("Check a paper game")), textForm, sheet.element);
  const source = keptSource();
  for (const [index, menu] of menus.entries()) menu.value = source?.menus[index] ?? "";
  sheet.restore(source);
}
