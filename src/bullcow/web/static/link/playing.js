// The board on which the number of a duel or of a friend is found.

/** @import { View } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */

import { Board } from "../board/board.js";
import { throwConfetti } from "../ending/confetti.js";
import * as client from "../game/client.js";
import { writeStored } from "../storage.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { goTo } from "../ui/navigation.js";
import { trustLine } from "./parts.js";

/**
 * Once the game ends, `address` is opened again, and shows what follows.
 * @param {HTMLElement} main
 * @param {View} view
 * @param {{ address: string, title: string, headline: string, option?: Child }} page
 */
export function play(main, view, { address, title, headline, option }) {
  const board = new Board({ showEnding: reopen });
  const { screen } = board;
  setTitle(title);
  screen.setName(title);
  screen.top.append(h("h1", { class: "link-title" }, title), h("p", { class: "link-headline" }, headline));
  screen.options.append(h("div", { class: "later" }, option, trustLine()));
  board.show(view);
  client.follow(view, (pushed) => board.show(pushed));
  setChildren(main, screen.element);
  screen.fillWindow();
  board.entry.focus();

  async function reopen() {
    const isSolved = board.view?.you?.status === "solved";
    if (isSolved) writeStored("has-won", true);
    await goTo(address, { replace: true });
    const outcome = main.querySelector(".ending");
    if (!(outcome instanceof HTMLElement)) return;
    // A screen reader then says how the game ended.
    outcome.tabIndex = -1;
    outcome.focus();
    if (isSolved && outcome.matches(".solved")) throwConfetti(outcome);
  }
}
