// The "How to play" dialog.

import { rich, t, tContext } from "../text/messages.js";
import { closeButton, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { scoreLegend } from "./score-legend.js";

export function showHowToPlay() {
  const code = (/** @type {string} */ digits) => h("b", {}, digits);
  const dialog = openDialog(
    t("How to play"),
    h(
      "p",
      {},
      t(
        "Find the secret number. In most games its digits all differ, and so must those of your guess. Each guess is scored, and you have as many as you like.",
      ),
    ),
    scoreLegend(),
    h("h3", {}, tContext("rules", "Conventional")),
    h(
      "p",
      {},
      rich(
        "Any digits, but no 0 at the front. If the secret is {secret}, the guess {guess} has the 7 in place and the 8 out of place: 1 bull and 1 cow, or Digits 2, Order 1.",
        { secret: code("2758"), guess: code("1786") },
      ),
    ),
    h("h3", {}, tContext("rules", "Deranged")),
    h(
      "p",
      {},
      rich(
        "You know the digits, and look only for their order. If the secret is {secret}, the guess {guess} has the 4 and the 3 in place: Order 2.",
        { secret: code("4123"), guess: code("4213") },
      ),
    ),
    h(
      "p",
      {},
      rich(
        "Hope for Order 0. Such a guess is a {derangement}: every digit is in a wrong place, so you can cross out a cell in every row of the notepad. When {first}, {second} and {third} all score Order 0, only 1 can come first and only 2 third. That leaves 3 second and 4 last: {secret}.",
        {
          derangement: h("em", {}, t("derangement")),
          first: code("3412"),
          second: code("2143"),
          third: code("4132"),
          secret: code("1324"),
        },
      ),
    ),
    h("h3", {}, tContext("rules", "Classic")),
    h(
      "p",
      {},
      rich("As Conventional, but 0 may come first, so {secret} could be the secret.", {
        secret: code("0758"),
      }),
    ),
    h("h3", {}, tContext("rules", "Baseball")),
    h("p", {}, t("The digits 1 to 9, with no 0 anywhere. It is usually played with three digits.")),
    h("h3", {}, tContext("rules", "Repeats")),
    h(
      "p",
      {},
      rich(
        "A digit may appear more than once, and each one counts once. If the secret is {secret}, the guess {guess} has one 1 in place and one out of place. Its third 1 earns nothing.",
        { secret: code("1123"), guess: code("0111") },
      ),
    ),
    h(
      "p",
      {},
      t(
        "Pegs is this game with the digits 1 to 6, as on the board with coloured pegs. Junior has three different digits from 1 to 5.",
      ),
    ),
    h("h3", {}, t("Other names")),
    h(
      "p",
      {},
      t(
        "You may know this game as 1A2B, Hit and Blow, Numer0n or number baseball. A bull is then an A, a hit, an eat or a strike, and a cow is a B, a blow, a bite or a ball.",
      ),
    ),
    h(
      "p",
      { class: "quiet" },
      t("Enter sends a guess. So does Tab, once the guess is complete. Up brings back an earlier guess."),
    ),
    h("div", { class: "buttons" }, closeButton(t("Close"), "close")),
  );
  // With the focus on "Close", a small screen would open at the end of the text.
  const title = /** @type {HTMLElement} */ (dialog.firstElementChild);
  title.tabIndex = -1;
  title.focus();
  dialog.scrollTop = 0;
}
