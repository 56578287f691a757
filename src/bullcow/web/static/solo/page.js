// The first screen: a game against the computer's number, ready for typing.

/** @import { Rules, View } from "../game/types.js" */

import { Board } from "../board/board.js";
import { RulesChooser } from "../board/rules-chooser.js";
import * as client from "../game/client.js";
import { areSameRules, ruleSet, settings } from "../game/settings.js";
import { readStored } from "../storage.js";
import { t } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, loadShowingError, runShowingError } from "../ui/errors.js";
import { loadModule } from "../ui/loading.js";
import { emptyBoard, expectedGame, gameToShow, newSoloGame, rememberGame } from "./last-game.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("Bulls and Cows"));
  let stopFollowing = () => {};
  /** Previews are counted, so that the last choice made is the game shown. */
  let previews = 0;

  const board = new Board({ onView });
  const { screen } = board;
  const chooser = new RulesChooser((rules) => runShowingError(board.problem, () => start(rules)));
  const newGame = busyButton(t("New game"), board.problem, () => start(chooser.rules));
  const [others, othersProblem] = [h("section"), errorLine()];

  /** @param {View} view */
  function onView(view) {
    if (!board.isPreview) rememberGame(view);
    screen.setName(t("{game} · {length}", { game: ruleSet(view.rules).title, length: view.rules.digits }));
    const playing = view.status === "playing";
    newGame.classList.toggle("primary", !playing);
    const place = playing ? chooser.element : board.offers;
    if (newGame.parentElement !== place) place.append(newGame);
  }

  /** @param {Rules} rules */
  async function start(rules) {
    await board.entry.allSent;
    const last = /** @type {View} */ (board.view);
    const wasPreview = board.isPreview;
    try {
      const guesses = last.status === "playing" && last.you?.clues.length;
      if (guesses && !(await (await loadModule("solo/unfinished.js")).askToLeave(guesses))) return;
      const load = preview(emptyBoard(rules), () => newSoloGame(rules));
      // The chooser keeps the focus while arrow keys step through it, or a phone has it open.
      if (!screen.areOptionsOpen && !document.activeElement?.matches(".by-keyboard")) board.entry.focus();
      await load();
      announce(t("New game. {rules}", { rules: ruleSet(rules).summary }));
    } catch (error) {
      if (!wasPreview) open(last);
      screen.showOptions(false);
      throw error;
    } finally {
      chooser.rules = board.view?.rules ?? rules;
    }
  }

  /**
   * Draw the expected board at once, so that nothing that is typed before the game answers is lost.
   * @param {View} expected
   * @param {() => Promise<View>} fetchView
   * @returns {() => Promise<void>} shows the real view. After a failure, the next call tries again
   */
  function preview(expected, fetchView) {
    const number = ++previews;
    /** @type {Promise<void> | undefined} */
    let loading;
    const load = () => {
      loading ??= fetchView().then(
        (view) => {
          if (number === previews) open(view);
        },
        (error) => {
          loading = undefined;
          if (number === previews) throw error;
        },
      );
      return loading;
    };
    stopFollowing();
    board.preview(expected, load);
    return load;
  }

  /** @param {View} view */
  function open(view) {
    previews++;
    // The player may have a menu open, which setting the rules would close.
    if (!areSameRules(view.rules, chooser.rules)) chooser.rules = view.rules;
    const hadEntry = !board.entry.element.hidden;
    board.show(view);
    if (!hadEntry) board.entry.focus();
    stopFollowing();
    stopFollowing = client.follow(view, (pushed) => board.show(pushed));
    loadShowingError(othersProblem, listOthers);
  }

  async function listOthers() {
    const games = (await client.unfinishedSoloGames()).filter((game) => game.id !== board.view?.id);
    if (!games.length) return setChildren(others);
    const { unfinishedList } = await loadModule("solo/unfinished.js");
    const list = unfinishedList(games, board.problem, async (game) => {
      open(await client.viewMatch(game));
      board.entry.focus();
    });
    setChildren(others, list);
  }

  for (const select of [chooser.name, chooser.digits]) {
    select.addEventListener("keydown", () => select.classList.add("by-keyboard"));
    select.addEventListener("pointerdown", () => select.classList.remove("by-keyboard"));
  }
  const news = h("p", { class: "news", role: "status" });
  screen.top.append(h("h1", { class: "visually-hidden" }, t("Bulls and Cows")), news);
  if (readStored("daily-played") !== new Date().toDateString())
    news.before(h("div", { class: "news" }, h("a", { href: "/daily" }, t("Play today’s number"), " →")));
  screen.options.prepend(chooser.element);
  screen.options.append(h("div", { class: "later" }, others, othersProblem));
  setChildren(main, screen.element);
  screen.fillWindow();
  const expected = expectedGame();
  chooser.rules = expected.rules;
  loadShowingError(board.problem, preview(expected, gameToShow));
  board.entry.focus();
  // The player did not ask, so a failure is not shown.
  if (client.hasServer && settings.known) showNews(news).catch(() => {});
}

/** @param {HTMLElement} line */
async function showNews(line) {
  const duels = await client.watchedDuels({ isQuiet: true });
  if (!duels.length) return;
  const { keepShowingNews } = await loadModule("news/duel-news.js");
  keepShowingNews(line, duels);
}
