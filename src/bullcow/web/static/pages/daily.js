// The day's number.

/** @import { Day } from "../game/types.js" */

import { Board } from "../board/board.js";
import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import * as client from "../game/client.js";
import { ruleSet, settings } from "../game/settings.js";
import { formatDate, today } from "../text/formats.js";
import { rich, t, tContext, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { CachedRegion } from "../ui/cached-region.js";
import { h, inlineField, setChildren, setTitle } from "../ui/dom.js";
import { loadShowingError } from "../ui/errors.js";
import { copyButton, stackedField } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here, replaceStep, step } from "../ui/navigation.js";
import { repeat } from "../visit.js";

/** Today, unless this is a reload or a step back to a game that was opened before midnight. */
function dateOfThisTab() {
  const date = step().date ?? today();
  replaceStep({ date });
  return date;
}

/** @param {HTMLElement} main */
export async function show(main) {
  const date = here().searchParams.get("date") ?? dateOfThisTab();
  const loadStanding = () => client.dailyStanding(date, today());
  const [standing] = await Promise.all([loadStanding(), loadStyles("ui/forms.css")]);
  const [game, result, notice] = [h("div"), h("div"), new CachedRegion()];
  const board = new Board((view) => {
    if (view.status === "finished")
      loadShowingError(board.problem, async () => showResult(await loadStanding()));
  });

  board.share.hidden = true; // The day's result has its own text to share, with the date.

  let [openedOn, stopFollowing] = [today(), () => {}];

  async function play() {
    const day = today();
    const view = await client.dailyGame(date, day);
    openedOn = day;
    setChildren(
      game,
      board.element,
      h("div", { class: "buttons" }, board.hint, board.giveUp, board.strict.element),
    );
    board.notepad.element.hidden = false;
    board.show(view);
    stopFollowing();
    stopFollowing = client.follow(view, (pushed) => board.show(pushed));
    board.entry.focus();
  }

  /** @param {Day} standing */
  function showResult({ first, share, streak }) {
    if (!first) return;
    const text = h(
      "textarea",
      { readonly: true, rows: Math.min(first.clues.length + 2, 12), class: "share" },
      share,
    );
    setChildren(
      result,
      stackedField(t("Your result"), text, t("It gives away no digit.")),
      h(
        "div",
        { class: "buttons" },
        copyButton(text),
        h("b", {}, tPlural("Streak: {count} day", "Streak: {count} days", streak)),
      ),
    );
  }

  function showNotice() {
    const link = h(
      "a",
      { href: `/daily?date=${today()}` },
      t("Play the number for {date}", { date: formatDate(today()) }),
    );
    picker.max = today();
    // A game begins with its first guess, so one that was only left open overnight becomes practice.
    const isUntouched = board.view?.status === "playing" && !board.view.you?.clues.length;
    if (isUntouched && openedOn !== today()) play().catch(() => {});
    notice.show(today(), () => today() !== date && h("p", {}, t("This is not today’s number."), " ", link));
  }

  const picker = h("input", { type: "date", value: date, required: true });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    goTo(`/daily?date=${picker.value}`);
  };
  const practiceForm = h(
    "form",
    { class: "buttons", onsubmit },
    inlineField(t("Practise on"), picker),
    h("button", { type: "submit" }, t("Go")),
  );
  const unfinished = standing.unfinished.map((other) => {
    const link = h("a", { href: `/daily?date=${encodeURIComponent(other)}` }, formatDate(other));
    return h("p", {}, rich("Unfinished: {date}", { date: link }));
  });
  const aside = h("div", {}, board.notepad.element, practiceForm, unfinished);
  setTitle(t("daily number"));
  setChildren(
    main,
    h("h1", {}, t("Daily number"), " ", h("small", { class: "quiet day" }, formatDate(date))),
    !standing.first && board.legend.goal,
    h("p", { class: "rules-line" }, ruleSet(settings.daily_rules).summary),
    notice.element,
    h("div", { class: "columns" }, h("div", {}, game, result), aside),
  );
  showNotice();
  repeat(showNotice, 10_000);
  if (!standing.first) {
    return play().catch((error) => {
      if (error.code !== "future_date") throw error;
      board.notepad.element.hidden = true;
      setChildren(game, h("p", { class: "problem", role: "alert" }, error.message));
    });
  }

  const guessTable = new GuessTable();
  guessTable.show(standing.first.clues);
  const review =
    standing.first.clues.length > 0 &&
    h("a", { class: "button", href: `/review/${standing.first.id}` }, tContext("button", "Review"));
  const again = busyButton(t("Play again, uncounted"), board.problem, play);
  const secret = h("p", {}, rich("The number was {secret}.", { secret: h("b", {}, standing.first.secret) }));
  board.notepad.element.hidden = true;
  setChildren(
    game,
    vocabularyChooser(),
    guessTable.element,
    secret,
    h("div", { class: "buttons" }, review, again),
    board.problem,
  );
  showResult(standing);
}
