// The first screen: a game against the computer's number, ready for typing.

/** @import { Rules, View } from "../game/types.js" */

import { Board } from "../board/board.js";
import { RulesChooser } from "../board/rules-chooser.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import * as client from "../game/client.js";
import { ruleSet, settings } from "../game/settings.js";
import { readStored, writeStored } from "../storage.js";
import { t, tPlural } from "../text/messages.js";
import { askToConfirm } from "../ui/dialogs.js";
import { announce, h, setChildren, setTitle } from "../ui/dom.js";
import { runShowingError } from "../ui/errors.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("Bulls and Cows"));
  let stopFollowing = () => {};
  let wasPlaying = false;
  /** New games start one after another, so that the last choice made is the game shown. */
  let starting = Promise.resolve();

  const board = new Board((view) => {
    const playing = view.status === "playing";
    newGame.classList.toggle("primary", !playing);
    if (wasPlaying && !playing) newGame.focus({ preventScroll: true });
    wasPlaying = playing;
  });
  const chooser = new RulesChooser((rules) => queueStart(rules, false));
  const newGame = h("button", { onclick: () => queueStart(chooser.rules, true) }, t("New game"));
  const others = h("section");

  /**
   * @param {Rules} rules
   * @param {boolean} focusEntry false for the chooser, which must keep the focus while arrow keys step through it
   */
  function queueStart(rules, focusEntry) {
    starting = starting.then(() => runShowingError(board.problem, () => start(rules, focusEntry)));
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
    wasPlaying = false;
    board.show(view);
    stopFollowing();
    stopFollowing = client.follow(view, (pushed) => board.show(pushed));
    runShowingError(board.problem, listOthers);
  }

  async function listOthers() {
    const items = (await unfinished())
      .filter((view) => view.id !== board.view?.id)
      .map((view) => {
        const resume = () => {
          open(view);
          board.entry.focus();
        };
        const guesses = tPlural("{count} guess", "{count} guesses", view.you?.clues.length ?? 0);
        return h(
          "li",
          {},
          h("button", { class: "link", onclick: resume }, ruleSet(view.rules).title_with_length),
          h("span", { class: "quiet" }, " · ", guesses),
        );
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
  const first = await gameToShow();
  setChildren(
    main,
    h("h1", { class: "visually-hidden" }, t("Bulls and Cows")),
    chooser.element,
    board.rulesLine,
    h(
      "div",
      { class: "columns" },
      h("div", {}, board.element, h("div", { class: "buttons" }, newGame, board.hint, board.giveUp)),
      h("div", {}, board.notepad.element, h("div", { class: "buttons" }, vocabularyChooser()), others),
    ),
  );
  open(first);
  board.entry.focus();
}

/**
 * The game that this browser was on; failing that its newest unfinished one, or a new one.
 * @returns {Promise<View>}
 */
async function gameToShow() {
  const last = readStored("solo");
  try {
    const view = last && (await client.viewMatch({ id: last.id }));
    // A reload keeps the result on screen. A new visit wants a game to play.
    if (view) return view.status === "playing" || reloaded() ? view : await create(view.rules);
  } catch (error) {
    if (!(error instanceof client.Refusal && ["unknown_match", "damaged_match"].includes(error.code)))
      throw error;
  }
  return (await unfinished())[0] ?? (await create(last?.rules ?? settings.default_rules));
}

function reloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return navigation?.type !== "navigate";
}

/** @returns {Promise<View[]>} */
async function unfinished() {
  return (await client.unfinishedMatches()).filter((view) => view.mode === "solo");
}

/**
 * @param {Rules} rules
 * @returns {Promise<View>}
 */
function create(rules) {
  return client.startMatch({ mode: "solo", rules });
}
