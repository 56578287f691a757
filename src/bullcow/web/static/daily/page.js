// The day's number: its game, or its result once that game is over.

/** @import { Day } from "../game/types.js" */

import { Board } from "../board/board.js";
import { markTheEnd, showEnding } from "../ending/ending.js";
import * as client from "../game/client.js";
import * as historyClient from "../game/clients/history.js";
import { ruleSet, settings } from "../game/settings.js";
import { writeStored } from "../storage.js";
import { formatDate, today } from "../text/formats.js";
import { locale, t } from "../text/messages.js";
import { CachedRegion } from "../ui/cached-region.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here, replaceStep, step } from "../ui/navigation.js";
import { duringVisit, repeat } from "../visit.js";
import { otherDays } from "./other-days.js";
import { Result } from "./result.js";

const CLOCK_CHECK_MS = 10_000;

/** @param {HTMLElement} main */
export async function show(main) {
  const date = here().searchParams.get("date") ?? dateOfThisTab();
  /** The day for which `standing` holds. */
  let loadedOn = today();
  let [standing] = await Promise.all([
    historyClient.dailyStanding(date, loadedOn),
    loadStyles("daily/daily.css"),
    loadStyles("ending/ending.css"),
  ]);
  // A tab that is opened again on a later day stays only with a game that is not over.
  if (standing.first && date !== loadedOn && !here().searchParams.has("date"))
    return goTo("/daily", { replace: true });
  const isReplay = standing.first !== null && here().searchParams.has("replay");
  const board = new Board({ showEnding: showResult });
  const { screen } = board;
  const result = new Result(date, board.problem);
  const notice = new CachedRegion(h("div", { role: "status" }));
  /** The day on which the board's game was opened. */
  let openedOn = loadedOn;
  let stopFollowing = () => {};

  async function play() {
    const day = loadedOn;
    const view = await historyClient.dailyGame(date, day);
    openedOn = day;
    board.show(view);
    stopFollowing();
    stopFollowing = client.follow(view, (pushed) => board.show(pushed));
  }

  async function loadStanding() {
    const day = today();
    standing = await historyClient.dailyStanding(date, day);
    loadedOn = day;
  }

  function showStanding() {
    const { first, counts, calendar } = standing;
    const isToday = date === loadedOn;
    notice.show([isToday, counts], () => noticeLine(date, { isReplay, isToday, counts }));
    // The first screen reads this, since it cannot wait for the game.
    const hasPlayed = !["unplayed", "unfinished"].includes(calendar[calendar.length - 1].status);
    writeStored("daily-played", hasPlayed ? new Date(`${loadedOn}T12:00`).toDateString() : null);
    if (!first || isReplay) return;
    if (first.status === "solved") writeStored("has-won", true);
    board.guessTable.show(first.clues);
    putGameAway();
    result.show({ ...standing, first }, hasPlayed);
    screen.show(result.element);
  }

  /** @param {Board} _ @param {boolean} isNews */
  async function showResult(_, isNews) {
    if (!isReplay) {
      await loadStanding();
      showStanding();
    }
    // The history may have been deleted meanwhile.
    if (isReplay || !standing.first) showEnding(board, isNews);
    else if (isNews) markTheEnd(board, result.element, standing.first);
  }

  function putGameAway() {
    screen.allowTyping(false);
    board.hint.hidden = board.giveUp.hidden = board.strictOption.hidden = true;
  }

  async function followClock() {
    result.showTimeLeft();
    if (loadedOn !== today()) {
      await loadStanding();
      showStanding();
    }
    // A game begins with its first guess, so one that was only left open overnight becomes practice.
    const isUntouched = board.view?.status === "playing" && !board.view.you?.clues.length;
    if (isUntouched && openedOn !== loadedOn) await play();
  }

  setTitle(t("daily number"));
  screen.setName(t("Daily · {date}", { date: shortDate(date) }));
  screen.setRules(ruleSet(settings.daily_rules));
  const heading = h("h1", {}, t("Daily number"), " ", h("small", { class: "quiet day" }, formatDate(date)));
  screen.top.append(heading, notice.element);
  // A wide screen has the result beside the rows, where the notepad was.
  screen.options.before(result.element);
  screen.options.append(otherDays(date, standing.unfinished));
  screen.actions.append(result.actions);
  if (!standing.first || isReplay) {
    try {
      await play();
    } catch (error) {
      if (!(error instanceof client.Refusal && error.code === "future_date")) throw error;
      putGameAway();
      screen.rows.hidden = true;
      board.problem.textContent = error.message;
    }
  }
  setChildren(main, screen.element);
  screen.fillWindow();
  showStanding();
  board.entry.focus();
  // The player did not ask, so a failure only waits for the next check.
  const checkClock = () => followClock().catch(() => {});
  repeat(checkClock, CLOCK_CHECK_MS);
  document.addEventListener("visibilitychange", checkClock, duringVisit());
}

/** Today, unless this is a reload or a step back to a game that was opened before midnight. */
function dateOfThisTab() {
  const date = step().date ?? today();
  replaceStep({ date });
  return date;
}

/** @param {string} date its year is left out if it is this one */
function shortDate(date) {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return new Date(`${date}T12:00`).toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

/**
 * What sets this game apart from today's own, and the way back.
 * @param {string} date
 * @param {{ isReplay: boolean, isToday: boolean, counts: Day["counts"] }} game
 */
function noticeLine(date, { isReplay, isToday, counts }) {
  if (!isReplay && isToday && counts) return null;
  const [text, link] = isReplay
    ? [t("Replay: not counted."), h("a", { href: `/daily?date=${date}` }, t("Your result"))]
    : [
        counts ? t("Another day.") : t("Practice: not counted."),
        !isToday && h("a", { href: "/daily" }, t("Go to today")),
      ];
  return h("p", { class: "day-notice" }, h("b", {}, text), " ", link);
}
