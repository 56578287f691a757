// The first screen: a game against the computer's number, ready for typing.

/** @import { Rules, View } from "../game/types.js" */

import { Board } from "../board/board.js";
import { expectedGame, gameToShow, newSoloGame, rememberGame } from "../board/last-game.js";
import { RulesChooser } from "../board/rules-chooser.js";
import { areSameRules, ruleSet, settings } from "../game/settings.js";
import * as client from "../game/solo-client.js";
import { locale, t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, loadShowingError, runShowingError } from "../ui/errors.js";
import { loadModule } from "../ui/loading.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("Bulls and Cows"));
  let stopFollowing = () => {};
  /** New games start one after another, so that the last choice made is the game shown. */
  let starting = Promise.resolve();
  /** It settles once a real game has taken the preview's place. @type {Promise<void> | undefined} */
  let opening;

  const board = new Board((view) => {
    if (!board.isPreview) rememberGame(view);
    const playing = view.status === "playing";
    newGame.classList.toggle("primary", !playing);
    const place = playing ? controls : board.offers;
    if (newGame.parentElement !== place) place.prepend(newGame);
  });
  const chooser = new RulesChooser((rules) => runShowingError(board.problem, () => queueStart(rules, false)));
  const newGame = busyButton(t("New game"), board.problem, () => queueStart(chooser.rules, true));
  const controls = h("div", { class: "buttons" }, board.hint, board.giveUp, board.strict.element);
  const [others, othersProblem] = [h("section"), errorLine()];

  /**
   * @param {Rules} rules
   * @param {boolean} focusEntry false for the chooser, which must keep the focus while arrow keys step through it
   */
  function queueStart(rules, focusEntry) {
    const next = () => start(rules, focusEntry);
    starting = starting.then(next, next);
    return starting;
  }

  /**
   * @param {Rules} rules
   * @param {boolean} focusEntry
   */
  async function start(rules, focusEntry) {
    // A last game that does not open must not stand in the way of a new one.
    await board.catchUp().catch(() => {});
    const guesses = board.view?.status === "playing" ? (board.view.you?.clues.length ?? 0) : 0;
    const text = tPlural(
      "This game, with {count} guess, will wait for you under “Unfinished games”.",
      "This game, with {count} guesses, will wait for you under “Unfinished games”.",
      guesses,
    );
    try {
      if (
        guesses &&
        !(await askToConfirm({ title: t("Start a new game?"), text, yes: t("Start a new game") }))
      )
        return;
      open(await newSoloGame(rules));
      announce(t("New game. {rules}", { rules: ruleSet(rules).summary }));
      if (focusEntry || guesses || !document.activeElement?.matches(".by-keyboard")) board.entry.focus();
    } finally {
      chooser.rules = board.view?.rules ?? rules;
    }
  }

  /** After a failure, the next call tries again. */
  function openFirst() {
    opening ??= gameToShow().then(
      (view) => {
        const hadEntry = !board.entry.element.hidden;
        open(view);
        if (!hadEntry) board.entry.focus();
      },
      (error) => {
        opening = undefined;
        throw error;
      },
    );
    return opening;
  }

  /** @param {View} view */
  function open(view) {
    opening ??= Promise.resolve();
    // The player may have made another choice during the preview, or have a menu open.
    if (!areSameRules(view.rules, /** @type {View} */ (board.view).rules)) chooser.rules = view.rules;
    board.show(view);
    stopFollowing();
    stopFollowing = client.follow(view, (pushed) => board.show(pushed));
    loadShowingError(othersProblem, listOthers);
  }

  async function listOthers() {
    const games = (await client.unfinishedSoloGames()).filter((game) => game.id !== board.view?.id);
    const items = games.map((game) => {
      const resume = busyButton(ruleSet(game.rules).title_with_length, othersProblem, async () => {
        open(await client.viewMatch(game));
        board.entry.focus();
      });
      resume.className = "link";
      const details = tPlural(
        "{date}: {count} guess, {last}",
        "{date}: {count} guesses, the last {last}",
        game.guesses,
        {
          date: new Date(game.played_ms).toLocaleDateString(locale, { dateStyle: "long" }),
          last: game.last_guess,
        },
      );
      return h("li", {}, resume, h("div", { class: "quiet" }, details));
    });
    setChildren(
      others,
      items.length > 0 && [h("h2", {}, t("Unfinished games")), h("ul", { class: "list" }, items)],
    );
  }

  for (const select of [chooser.name, chooser.digits]) {
    select.addEventListener("keydown", () => select.classList.add("by-keyboard"));
    select.addEventListener("pointerdown", () => select.classList.remove("by-keyboard"));
  }
  const news = h("p", { class: "news", role: "status" });
  setChildren(
    main,
    h("h1", { class: "visually-hidden" }, t("Bulls and Cows")),
    chooser.element,
    board.legend.goal,
    board.rulesLine,
    h(
      "div",
      { class: "columns" },
      h("div", {}, board.element, news, controls),
      h("div", {}, board.notepad.element, others, othersProblem),
    ),
  );
  const expected = expectedGame();
  chooser.rules = expected.rules;
  board.preview(expected, openFirst);
  board.entry.focus();
  loadShowingError(board.problem, openFirst);
  // The player did not ask, so a failure is not shown.
  if (client.hasServer && settings.known) showNews(news).catch(() => {});
}

/** @param {HTMLElement} line */
async function showNews(line) {
  const duels = await client.watchedDuels({ isQuiet: true });
  if (!duels.length) return;
  const { keepShowingNews } = /** @type {typeof import("../news/duel-news.js")} */ (
    await loadModule("news/duel-news.js")
  );
  keepShowingNews(line, duels);
}
