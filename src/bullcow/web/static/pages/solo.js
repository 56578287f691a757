// The first screen: a game against the computer's number, ready for typing.

/** @import { Rules, View } from "../game/types.js" */

import { Board } from "../board/board.js";
import { RulesChooser } from "../board/rules-chooser.js";
import * as client from "../game/client.js";
import { ruleSet, settings } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { locale, t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, loadShowingError, runShowingError } from "../ui/errors.js";
import { loadModule } from "../ui/loading.js";
import { isReturn } from "../ui/navigation.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("Bulls and Cows"));
  let stopFollowing = () => {};
  /** New games start one after another, so that the last choice made is the game shown. */
  let starting = Promise.resolve();

  const board = new Board((view) => {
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
      open(await create(rules));
      announce(t("New game. {rules}", { rules: ruleSet(rules).summary }));
      if (focusEntry || guesses || !document.activeElement?.matches(".by-keyboard")) board.entry.focus();
    } finally {
      chooser.rules = board.view?.rules ?? rules;
    }
  }

  /** @param {View} view */
  function open(view) {
    writeStored("solo", { id: view.id, rules: view.rules });
    chooser.rules = view.rules;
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
  const first = await gameToShow();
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
  open(first);
  board.entry.focus();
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

/**
 * The game that this browser was on; failing that its newest unfinished one, or a new one.
 * @returns {Promise<View>}
 */
async function gameToShow() {
  const last = readStored("solo");
  try {
    const view = last && (await client.viewMatch({ id: last.id }));
    // A reload keeps the result on screen. A new visit starts a new game.
    if (view) return view.status === "playing" || isReturn() ? view : await create(view.rules);
  } catch (error) {
    if (!(error instanceof client.Refusal && ["unknown_match", "damaged_match"].includes(error.code)))
      throw error;
  }
  const [newest] = settings.known ? await client.unfinishedSoloGames() : [];
  return newest ? client.viewMatch(newest) : create(last?.rules ?? settings.default_rules);
}

/**
 * @param {Rules} rules
 * @returns {Promise<View>}
 */
function create(rules) {
  return client.startMatch({ mode: "solo", rules });
}
