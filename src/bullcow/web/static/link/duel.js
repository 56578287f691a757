// A duel by link, at whichever step it has reached.

/** @import { Duellist, LinkDuelView, OpenedDuel } from "../game/types.js" */

import { endingText } from "../ending/wording.js";
import * as linkClient from "../game/clients/links.js";
import { ruleSet } from "../game/settings.js";
import { sentences } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here, replaceStep } from "../ui/navigation.js";
import { duelList } from "./duel-list.js";
import { finishedBoard, numberForm, trustLine } from "./parts.js";
import { play } from "./playing.js";
import { linkToSend } from "./sending.js";

/** @param {HTMLElement} main @param {string} address */
export async function show(main, address) {
  const styles = ["styles/forms.css", "ending/ending.css", "link/link.css"].map(loadStyles);
  const [opened] = await Promise.all([linkClient.openLinkDuel(address), ...styles]);
  const { duel } = opened;
  const { board, opponent, result } = duel;
  if (duel.asks_side && opponent) return askForSide(main, duel, opponent);
  const { search } = here();
  replaceStep({}, duel.address + search);
  const title = opponent ? t("Duel with {name}", { name: opponent.name }) : t("Your challenge");
  // A rematch comes with the last round's result, which is shown first.
  const hasBegun = search === "?play" || (search !== "?result" && board?.you?.clues.length);
  if (board && opponent && (!result || hasBegun)) {
    const option =
      result && h("p", {}, h("a", { href: `${duel.address}?result` }, t("The last round’s result")));
    return play(main, board, { address: duel.address, title, headline: aim(duel, opponent), option });
  }
  setTitle(title);
  main.className = "by-link";
  setChildren(main, h("h1", {}, title), opponent ? round(opened, opponent) : challenge(opened));
}

/**
 * A result holds both boards, and its sender may open it too.
 * @param {HTMLElement} main @param {LinkDuelView} duel @param {Duellist} starter
 */
function askForSide(main, duel, starter) {
  const { you: rival, address } = duel;
  const problem = errorLine();
  const choice = (/** @type {Duellist} */ { name }, /** @type {"starter" | "rival"} */ side) =>
    busyButton(t("I am {name}", { name }), problem, async () => {
      await linkClient.openLinkDuel(address, side);
      await goTo(address, { replace: true });
    });
  setTitle(t("Duel by link"));
  main.className = "by-link";
  setChildren(
    main,
    h("h1", {}, t("Duel by link")),
    outcome(duel, starter, t("{name} wins.", { name: rival.name })),
    h("p", {}, t("Which of the two are you? Your board then goes into your history.")),
    h("div", { class: "buttons sides" }, choice(rival, "rival"), choice(starter, "starter")),
    problem,
    h("div", { class: "link-boards" }, boardOf(rival, rival.name), boardOf(starter, starter.name)),
  );
}

/** @param {LinkDuelView} duel @param {Duellist} opponent */
function aim({ result }, { name, board }) {
  if (result || !board) return t("{name} has set a number. Find it, then set yours.", { name });
  const count = board.clues.length;
  return board.status === "solved"
    ? tPlural("{name} found yours in {count} guess.", "{name} found yours in {count} guesses.", count, {
        name,
      })
    : t("{name} gave up. Solve it to win.", { name });
}

/** @param {OpenedDuel} opened */
function challenge({ duel, link }) {
  const line = t("I have set a number for you in Bulls and Cows. Can you find it?");
  return [
    h("p", { class: "rules-line" }, ruleSet(duel.rules).summary),
    h(
      "p",
      {},
      t("This is your own link. Send it to a friend, or to several, and open the link that comes back."),
    ),
    link && linkToSend(link, { line }),
    duel.answers.length > 0 && duelList(duel.answers),
    trustLine(),
  ];
}

/** @param {OpenedDuel} opened @param {Duellist} opponent */
function round({ duel, link }, opponent) {
  const { you, result, sets, review, address } = duel;
  const { name } = opponent;
  const setter = () =>
    numberForm(async (seat) => {
      const next = await linkClient.setLinkDuelNumber({ ...seat, link: address });
      await goTo(next.duel.address, { replace: true });
    }, duel.chosen_name);
  const sendLine = () =>
    !result
      ? t("This is your own link. Send it to {name}, and open the link that comes back.", { name })
      : sets
        ? t("Send the result to {name}.", { name })
        : t("This is your own link, with the result and a rematch. Send it to {name}.", { name });
  const sending = link
    ? [h("p", {}, sendLine()), linkToSend(link, { line: messageLine(duel, opponent) })]
    : [];
  const boards = h(
    "div",
    { class: "link-boards" },
    boardOf(you, t("You"), t("Guesses")),
    boardOf(opponent, name),
  );
  const canSend = you.board?.status === "solved" && review && result;
  return [
    result ? outcome(duel, opponent) : ownOutcome(you),
    result && !link && invitation(duel, name),
    sets === "reply" && [h("h2", {}, t("Now set a number for {name}", { name })), setter()],
    result ? [boards, ...sending] : [...sending, boards],
    sets === "rematch" && [
      h("h2", {}, t("Rematch")),
      h("p", {}, t("Set another number, and the link carries it along with the result.")),
      setter(),
    ],
    h(
      "div",
      { class: "buttons" },
      review && h("a", { class: "button", href: `/review/${review}` }, t("Review this game")),
      canSend && h("a", { class: "button", href: `/send?game=${review}` }, t("Send this number")),
    ),
    trustLine(),
  ].flat();
}

/** What follows a result that the opponent sent. @param {LinkDuelView} duel @param {string} name */
function invitation({ board, address }, name) {
  const [text, href, label] = board
    ? [t("{name} offers a rematch.", { name }), `${address}?play`, t("Play the rematch")]
    : [t("The result comes from {name}.", { name }), "/send", t("Start another duel")];
  return [h("p", {}, text), h("p", {}, h("a", { class: "button primary", href }, label))];
}

/** @param {LinkDuelView} duel @param {Duellist} opponent */
function outcome({ you, result }, opponent, won = t("You win!")) {
  const titles = {
    won,
    drawn: t("It is a draw."),
    lost: t("{name} wins.", { name: opponent.name }),
  };
  return h(
    "div",
    { class: `ending centred ${result === "lost" ? "" : "solved"}` },
    h("h2", {}, result && titles[result]),
    h(
      "p",
      { class: "running-score" },
      h("bdi", {}, you.name),
      h("b", {}, ` ${you.wins} : ${opponent.wins} `),
      h("bdi", {}, opponent.name),
    ),
  );
}

/** @param {Duellist} you */
function ownOutcome({ board }) {
  if (!board) return null;
  const { title, text } = endingText("duel", { ...board, hinted: false }, h("b", {}, board.secret));
  const style = `ending centred ${board.status === "solved" ? "solved" : ""}`;
  return h("div", { class: style }, h("h2", {}, title), h("p", {}, text));
}

/** The words that go before the link in a chat. @param {LinkDuelView} duel @param {Duellist} opponent */
function messageLine({ you, result, sets }, opponent) {
  if (!result) return t("I have played your number in Bulls and Cows. Now find mine!");
  const score = `${you.name} ${you.wins} : ${opponent.wins} ${opponent.name}`;
  return sentences(t("Our duel in Bulls and Cows: {score}.", { score }), !sets && t("Here is a rematch!"));
}

/** @param {Duellist} player @param {string} title */
function boardOf({ board }, title, tableName = title) {
  if (!board) return null;
  const { status, clues, secret } = board;
  const note =
    status === "solved"
      ? t("Solved in {guesses}", { guesses: clues.length })
      : t("Gave up on {secret}", { secret });
  return finishedBoard({ title: h("bdi", {}, title), note, clues, name: tableName });
}
