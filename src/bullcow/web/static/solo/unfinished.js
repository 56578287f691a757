// Solo games that are left for later, and resumed.

/** @import { UnfinishedGame } from "../game/types.js" */

import { ruleSet } from "../game/settings.js";
import { formatDate } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

/** @param {number} guesses made so far */
export function askToLeave(guesses) {
  const text = tPlural(
    "This game, with {count} guess, will wait for you under “Unfinished games”.",
    "This game, with {count} guesses, will wait for you under “Unfinished games”.",
    guesses,
  );
  return askToConfirm({ title: t("Start a new game?"), text, yes: t("Start a new game") });
}

/**
 * @param {UnfinishedGame[]} games
 * @param {HTMLElement} problem
 * @param {(game: UnfinishedGame) => Promise<void>} resume
 */
export function unfinishedList(games, problem, resume) {
  const items = games.map((game) => {
    const button = busyButton(ruleSet(game.rules).title_with_length, problem, () => resume(game));
    button.className = "link";
    const details = tPlural(
      "{date}: {count} guess, {last}",
      "{date}: {count} guesses, the last {last}",
      game.guesses,
      { date: formatDate(game.played_ms), last: game.last_guess },
    );
    return h("li", {}, button, h("div", { class: "quiet" }, details));
  });
  return [h("h2", {}, t("Unfinished games")), h("ul", { class: "list" }, items)];
}
