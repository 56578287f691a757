// The first screen: a game against the computer's number, ready for typing.

/** @import { Rules, View } from "../game/types.js" */

import { Board } from "../board/board.js";
import { RulesChooser, rulesName, USUAL_RULES } from "../board/rules-chooser.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { call, Refusal } from "../game/http.js";
import { follow } from "../game/live.js";
import { readStored, writeStored } from "../storage.js";
import { announce, askToConfirm, h, plural, runShowingError, setChildren, setTitle } from "../ui/dom.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle("Bulls and Cows");
  let stopFollowing = () => {};
  let wasPlaying = false;
  /** Starts are taken in turn, so that the last choice made is the game shown. */
  let starting = Promise.resolve();

  const board = new Board((view) => {
    const playing = view.status === "playing";
    newGame.classList.toggle("primary", !playing);
    if (wasPlaying && !playing) newGame.focus({ preventScroll: true });
    wasPlaying = playing;
  });
  const chooser = new RulesChooser((rules) => queueStart(rules, false));
  const newGame = h("button", { onclick: () => queueStart(chooser.rules, true) }, "New game");
  const others = h("section");

  /**
   * @param {Rules} rules
   * @param {boolean} thenType choosing with the arrow keys must not lose the focus to the entry
   */
  function queueStart(rules, thenType) {
    starting = starting.then(() => runShowingError(board.problem, () => start(rules, thenType)));
  }

  /**
   * @param {Rules} rules
   * @param {boolean} thenType
   */
  async function start(rules, thenType) {
    const guesses = board.view?.status === "playing" ? (board.view.you?.clues.length ?? 0) : 0;
    const text = `This game, with ${plural(guesses, "guess")}, will wait for you under “Unfinished games”.`;
    try {
      if (guesses && !(await askToConfirm({ title: "Start a new game?", text, yes: "Start a new game" })))
        return;
      open(await create(rules));
      announce(`New game. ${board.rulesLine.textContent}`);
      if (thenType || guesses || !document.activeElement?.matches(".by-keyboard")) board.entry.focus();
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
    stopFollowing = follow(view.id, (pushed) => board.show(pushed));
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
        const guesses = h("span", { class: "quiet" }, ` · ${plural(view.you?.clues.length ?? 0, "guess")}`);
        return h("li", {}, h("button", { class: "link", onclick: resume }, rulesName(view.rules)), guesses);
      });
    setChildren(
      others,
      items.length > 0 && [h("h2", {}, "Unfinished games"), h("ul", { class: "list" }, items)],
    );
  }

  for (const select of [chooser.name, chooser.digits]) {
    select.addEventListener("keydown", () => select.classList.add("by-keyboard"));
    select.addEventListener("pointerdown", () => select.classList.remove("by-keyboard"));
  }
  const first = await current();
  setChildren(
    main,
    h("h1", { class: "visually-hidden" }, "Bulls and Cows"),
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
async function current() {
  const last = readStored("solo");
  try {
    const view = last && (await call("GET", `/api/v1/matches/${last.id}`));
    // A reload keeps the result on screen. A new visit wants a game to play.
    if (view) return view.status === "playing" || reloaded() ? view : await create(view.rules);
  } catch (error) {
    if (!(error instanceof Refusal && ["unknown_match", "damaged_match"].includes(error.code))) throw error;
  }
  return (await unfinished())[0] ?? (await create(last?.rules ?? USUAL_RULES));
}

function reloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "navigate";
}

/** @returns {Promise<View[]>} */
async function unfinished() {
  const { matches } = await call("GET", "/api/v1/matches");
  return matches.filter((/** @type {View} */ view) => view.mode === "solo");
}

/**
 * @param {Rules} rules
 * @returns {Promise<View>}
 */
function create(rules) {
  return call("POST", "/api/v1/matches", { mode: "solo", rules });
}
