// The day's number.

/** @import { View } from "../game/types.js" */

import { Board } from "../board/board.js";
import { GuessTable } from "../board/guess-table.js";
import { USUAL_RULES } from "../board/rules-chooser.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { call, ruleSet } from "../game/http.js";
import { follow } from "../game/live.js";
import { formatDate, today } from "../text/formats.js";
import { taskButton } from "../ui/busy.js";
import { h, inlineField, loadStyles, plural, runShowingError, setChildren, setTitle } from "../ui/dom.js";
import { CachedRegion, copyButton, stackedField } from "../ui/forms.js";

/** Today, unless this is a reload or a step back to a game that was opened before midnight. */
function dateOfThisTab() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // Going to the address that is open already keeps the tab's state. A bookmark shows in the type of the
  // visit, where the browser gives one. The page's own links need not rely on that.
  const date = (visit?.type !== "navigate" && history.state?.date) || today();
  history.replaceState({ date }, "");
  for (const link of document.querySelectorAll('a[href="/daily"]')) {
    link.addEventListener("click", () => history.replaceState(null, ""));
  }
  return date;
}

/** @param {HTMLElement} main */
export async function show(main) {
  const date = new URLSearchParams(location.search).get("date") ?? dateOfThisTab();
  const ask = (/** @type {string} */ route) => call("POST", `/page/daily/${route}`, { date, today: today() });
  const [standing] = await Promise.all([ask("standing"), loadStyles("ui/forms.css")]);
  const [game, result, notice] = [h("div"), h("div"), new CachedRegion()];
  const board = new Board((view) => {
    if (view.status === "finished")
      runShowingError(board.problem, async () => showResult(await ask("standing")));
  });

  async function play() {
    /** @type {View} */
    const view = await ask("game");
    setChildren(game, board.element, h("div", { class: "buttons" }, board.hint, board.giveUp));
    board.notepad.element.hidden = false;
    board.show(view);
    follow(view.id, (pushed) => board.show(pushed));
    board.entry.focus();
  }

  /** @param {any} standing */
  function showResult({ first, share, streak }) {
    if (!first) return;
    const text = h(
      "textarea",
      { readonly: true, rows: Math.min(first.clues.length + 2, 12), class: "share" },
      share,
    );
    setChildren(
      result,
      stackedField("Your result", text, "It gives away no digit."),
      h("div", { class: "buttons" }, copyButton(text), h("b", {}, `Streak: ${plural(streak, "day")}`)),
    );
  }

  function showNotice() {
    const link = h("a", { href: `/daily?date=${today()}` }, `Play the number for ${formatDate(today())}`);
    picker.max = today();
    notice.show(today(), () => today() !== date && h("p", {}, "This is not today’s number. ", link));
  }

  const picker = h("input", { type: "date", value: date, required: true });
  const pick = h(
    "form",
    { class: "buttons" },
    inlineField("Practise on", picker),
    h("button", { type: "submit" }, "Go"),
  );
  picker.name = "date";
  const unfinished = standing.unfinished.map((/** @type {string} */ other) =>
    h(
      "p",
      {},
      "Unfinished: ",
      h("a", { href: `/daily?date=${encodeURIComponent(other)}` }, formatDate(other)),
    ),
  );
  const aside = h(
    "div",
    {},
    board.notepad.element,
    h("div", { class: "buttons" }, vocabularyChooser()),
    pick,
    unfinished,
  );
  setTitle("daily number");
  setChildren(
    main,
    h("h1", {}, "Daily number ", h("small", { class: "quiet day" }, formatDate(date))),
    h("p", { class: "rules-line" }, ruleSet(USUAL_RULES).summary),
    notice.element,
    h("div", { class: "columns" }, h("div", {}, game, result), aside),
  );
  showNotice();
  setInterval(showNotice, 10_000);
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
    h("a", { class: "button", href: `/review/${standing.first.id}` }, "Review");
  const again = taskButton("Play again, uncounted", board.problem, play);
  const secret = h("p", {}, "The number was ", h("b", {}, standing.first.secret), ".");
  board.notepad.element.hidden = true;
  setChildren(game, guessTable.element, secret, h("div", { class: "buttons" }, review, again), board.problem);
  showResult(standing);
}
