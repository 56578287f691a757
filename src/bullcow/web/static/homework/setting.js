// A teacher's form for setting homework.

/** @import { HomeworkChoices } from "../game/types.js" */

import { RulesChooser } from "../board/rules-chooser.js";
import { vocabularyChooser, vocabularyName } from "../board/vocabulary.js";
import { setHomework } from "../game/clients/homework.js";
import { areSameRules, settings } from "../game/settings.js";
import { offerLevels } from "../puzzle/chooser.js";
import { t } from "../text/messages.js";
import { h, inlineField } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { goTo } from "../ui/navigation.js";
import { newSeed } from "../worksheet/address.js";
import { makePuzzles, withMixedLevel } from "../worksheet/making.js";

// With every lesson, this is still within what a link holds.
const MAX_OF_A_KIND = 10;
const USUAL_COUNT = 2;

/** @param {HomeworkChoices} choices */
export function settingSection(choices) {
  const game = new RulesChooser(refresh);
  const [numbers, puzzles, level] = [countMenu(refresh), countMenu(refresh), h("select")];
  const [puzzlesField, levelField] = [inlineField(t("Puzzles"), puzzles), inlineField(t("Level"), level)];
  const noPuzzles = h("p", { class: "quiet" }, t("This game has no puzzles."));
  const boxes = choices.lessons.map(({ value }) =>
    h("input", { type: "checkbox", value, onchange: refresh }),
  );
  const lessonCount = h("summary");
  const title = h("input", { type: "text", maxlength: settings.max_name_length, autocomplete: "off" });
  const status = h("p", { class: "quiet", role: "status" });
  const lessons = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const puzzleCount = () => (puzzlesField.hidden ? 0 : Number(puzzles.value));

  function refresh() {
    const kind = choices.puzzles.find(({ rules }) => areSameRules(rules, game.rules));
    if (kind) offerLevels(level, withMixedLevel(kind).levels, level.value || "easy");
    puzzlesField.hidden = !kind;
    noPuzzles.hidden = Boolean(kind);
    levelField.hidden = !puzzleCount();
    lessonCount.textContent = t("Lessons: {count}", { count: lessons().length });
  }

  async function makeLink() {
    const { rules } = game;
    const homework = {
      rules,
      numbers: Number(numbers.value),
      lessons: lessons(),
      title: title.value,
      vocabulary: vocabularyName(),
    };
    const sheet = { rules, level: level.value, count: puzzleCount(), seed: newSeed() };
    const made = await makePuzzles(sheet, status);
    await goTo(await setHomework({ ...homework, puzzles: made.map(({ puzzle }) => puzzle.link) }));
  }

  game.element.append(vocabularyChooser());
  refresh();
  const labels = choices.lessons.map(({ title }, index) => h("label", {}, boxes[index], title));
  return h(
    "section",
    { class: "card setting" },
    h("h2", {}, t("Set homework")),
    h("p", { class: "quiet" }, t("Pupils open your link, do the work, and send you a link back.")),
    form(
      t("Make the link"),
      makeLink,
      h("div", { class: "chooser" }, inlineField(t("Numbers to find"), numbers)),
      h("div", { class: "chooser" }, puzzlesField, levelField, noPuzzles),
      h("details", {}, lessonCount, labels),
      game.element,
      stackedField(t("Title (optional)"), title),
    ),
    status,
  );
}

/** @param {() => void} onchange */
function countMenu(onchange) {
  const options = Array.from({ length: MAX_OF_A_KIND + 1 }, (_, count) =>
    h("option", { selected: count === USUAL_COUNT }, count),
  );
  return h("select", { onchange }, options);
}
