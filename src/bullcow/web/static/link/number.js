// A number that a friend has found and sent: its board, and then who did better.

/** @import { Finder, NumberView } from "../game/types.js" */

import * as linkClient from "../game/clients/links.js";
import { labels, sentences } from "../text/formats.js";
import { rich, t, tPlural } from "../text/messages.js";
import { nameField } from "../together/fields.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { goTo } from "../ui/navigation.js";
import { finishedBoard, trustLine } from "./parts.js";
import { play } from "./playing.js";
import { linkToSend } from "./sending.js";

/** @param {HTMLElement} main @param {string} address */
export async function show(main, address) {
  const styles = ["styles/forms.css", "ending/ending.css", "link/link.css"].map(loadStyles);
  const [{ number, link }] = await Promise.all([linkClient.openLinkNumber(address), ...styles]);
  const { board, finders, review } = number;
  const title = t("Who does better?");
  if (board) return play(main, board, { address, title, headline: aim(finders[0]) });

  const you = /** @type {Finder} */ (finders.find((each) => each.is_you));
  const name = nameField();
  const answer = async () => {
    await linkClient.answerLinkNumber({ link: address, name: name.value() });
    await goTo(address, { replace: true });
  };
  setTitle(title);
  main.className = "by-link";
  setChildren(
    main,
    h("h1", {}, title),
    finders.length > 1 && outcome(number),
    link
      ? [
          h(
            "p",
            {},
            t("This is your own link, with your result. Send it, and open the links that come back."),
          ),
          linkToSend(link, { line: messageLine(you) }),
        ]
      : [h("h2", {}, t("Send your result")), form(t("Make the link"), answer, name.element)],
    h("div", { class: "link-boards" }, finders.map(boardOf)),
    h(
      "div",
      { class: "buttons" },
      review && h("a", { class: "button", href: `/review/${review}` }, t("Review this game")),
      h("a", { class: "button", href: "/" }, t("Play alone")),
    ),
    trustLine(),
  );
}

/** @param {Finder | undefined} best */
function aim(best) {
  if (best?.status !== "solved") return t("Find the secret number. Each score is a clue.");
  const { name, guesses } = best;
  return sentences(
    tPlural("{name} found it in {count} guess.", "{name} found it in {count} guesses.", guesses, { name }),
    t("Can you do better?"),
  );
}

/** @param {NumberView} number */
function outcome({ finders, secret }) {
  const best = finders.filter((each) => each.place === 1);
  const isAmongBest = best.some((each) => each.is_you);
  const victory = () => (isAmongBest ? t("You win!") : t("{name} wins.", { name: best[0].name }));
  return h(
    "div",
    { class: `ending centred ${isAmongBest ? "solved" : ""}` },
    best.length > 0 && h("h2", {}, best.length > 1 ? t("First place is shared.") : victory()),
    h("p", {}, rich("The secret was {secret}", { secret: h("b", {}, secret) })),
  );
}

/** @param {Finder} you */
function messageLine({ status, guesses }) {
  if (status !== "solved") return t("I gave up on this number in Bulls and Cows. Can you find it?");
  const found = tPlural(
    "I found this number in {count} guess in Bulls and Cows.",
    "I found this number in {count} guesses in Bulls and Cows.",
    guesses,
  );
  return sentences(found, t("Can you do better?"));
}

/** @param {Finder} finder */
function boardOf({ name, is_you, status, guesses, hinted, clues }) {
  const count =
    status === "solved" ? t("Solved in {guesses}", { guesses }) : t("Unsolved after {guesses}", { guesses });
  return finishedBoard({
    title: is_you ? t("You") : h("bdi", {}, name),
    note: labels(count, hinted && t("with help")),
    clues,
    name: is_you ? t("Guesses") : name,
  });
}
