// A duel: by link, on one device, or against the computer.

/** @import { Guesser, View } from "../game/types.js" */
/** @import { MatchSession } from "./session.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { notificationChoice } from "../news/attention.js";
import { showOwnNews } from "../news/duel-news.js";
import { rich, richPlural, t } from "../text/messages.js";
import { CachedRegion } from "../ui/cached-region.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { duringVisit } from "../visit.js";
import { nameField, secretField } from "./fields.js";
import { duelHeadline, rivalIn, sharedDeviceHeadline } from "./headlines.js";
import { invitation } from "./links.js";

/**
 * @param {HTMLElement} main
 * @param {MatchSession} session
 * @param {string | null} guest who has the second seat, when both play on this device
 */
export function showDuel(main, session, guest) {
  const { board } = session;
  const mayUseOtherDevices = client.hasServer && !guest;
  const title = h("h1");
  const headline = new CachedRegion(h("p", { class: "headline pinned", role: "status" }));
  const [step, handOver, extras] = [
    new CachedRegion(),
    new CachedRegion(),
    new CachedRegion(h("div", { class: "buttons links" })),
  ];
  const sides = [1, 2].map(() => {
    const [heading, guessTable] = [h("h2"), new GuessTable("", t("No guesses to show yet."))];
    return { heading, guessTable, element: h("section", {}, heading, guessTable.element) };
  });
  const ownDuel = ownDuelNote();
  const spectatorsChooser = vocabularyChooser();
  const own = h(
    "div",
    {},
    board.element,
    handOver.element,
    h("div", { class: "buttons" }, board.hint, board.giveUp, board.strict.element),
  );
  setChildren(
    main,
    title,
    h("p", { class: "rules-line" }, ruleSet(session.view.rules).summary),
    headline.element,
    session.connection,
    ownDuel,
    h(
      "div",
      { class: "columns" },
      h("div", {}, own, step.element, session.problem),
      h(
        "div",
        {},
        spectatorsChooser,
        sides.map((side) => side.element),
        board.notepad.element,
        extras.element,
      ),
    ),
  );

  setTitle(t("duel"));
  session.start((view) => {
    const { you, seats } = view;
    const rival = rivalIn(view);
    setChildren(title, duelTitle(view));
    const text = guest ? sharedDeviceHeadline(view) : duelHeadline(view);
    headline.show(text, () => text);
    ownDuel.hidden =
      !mayUseOtherDevices || Boolean(you || view.seat_moved || view.called_off || session.token === null);
    own.hidden = board.notepad.element.hidden = !(you && rival);
    spectatorsChooser.hidden = !own.hidden || seats.length < 2;
    for (const [index, side] of sides.entries()) {
      const seat = seats[index];
      side.element.hidden = !seats[1] || seat.seat === you?.seat;
      if (side.element.hidden) continue;
      setChildren(side.heading, sideHeading(seat, guest ? null : you?.own_secret));
      side.guessTable.caption.textContent = t("{name}’s guesses", { name: seat.name });
      side.guessTable.show(seat.clues ?? []);
    }
    step.show([view.round, view.status, you?.seat, view.can_join, you?.can_rematch], () => nextStep(view));
    if (guest) offerHandOver(view, rival);
    if (mayUseOtherDevices) showOwnNews(view);
    const isFarAway = you !== null && mayUseOtherDevices && !rival?.computer;
    extras.show([view.can_call_off, you?.seat], () => [
      isFarAway && notificationChoice(),
      view.can_call_off && session.button(t("Call off this duel"), callOff, "link quiet"),
      you && mayUseOtherDevices && session.moveSeatButton(),
    ]);
  });

  document.addEventListener(
    "visibilitychange",
    () => mayUseOtherDevices && showOwnNews(session.view),
    duringVisit(),
  );

  /** @param {View} view */
  function nextStep(view) {
    if (view.can_join) return joinForm();
    if (view.status === "waiting") {
      return guest
        ? session.button(t("I am the second player"), () => session.switchPlayer(guest), "primary")
        : h("section", { class: "card" }, h("h2", {}, t("Invite your opponent")), invitation(view));
    }
    if (!view.you?.can_rematch) return null;
    const secret = secretField();
    const offer = () =>
      session.act((match) => client.rematch(match, { secret: secret.value(), round: view.round }));
    return h(
      "section",
      { class: "card" },
      h("h2", {}, t("Play again")),
      form(t("Rematch"), offer, secret.element),
    );
  }

  function joinForm() {
    const [name, secret] = [nameField(guest ? "guest-name" : "name"), secretField()];
    const join = () =>
      session.act((match) => client.join(match, { name: name.value(), secret: secret.value() }));
    return form(t("Join the duel"), join, name.element, secret.element);
  }

  /**
   * On one device the players take turns, so that neither waits through the other's whole game.
   * @param {View} view
   * @param {Guesser | undefined} rival
   */
  function offerHandOver({ you, status, to_move }, rival) {
    if (!you || !rival) return;
    const theirTurn = status === "playing" && to_move === rival.seat;
    const offered = status === "finished" && !you.can_rematch;
    board.entry.element.hidden = board.giveUp.hidden = theirTurn || !you.can_guess;
    const pass = async () => {
      await session.switchPlayer(you.seat === 1 ? guest : undefined);
      board.entry.focus();
    };
    handOver.show([theirTurn, status, you.seat, offered], () => {
      if (!theirTurn && status !== "finished") return null;
      const due = theirTurn || offered;
      const button = session.button(
        t("Hand over to {name}", { name: rival.name }),
        pass,
        due ? "primary" : "",
      );
      if (due) queueMicrotask(() => button.focus());
      return h("div", { class: "buttons" }, button);
    });
  }

  async function callOff() {
    const question = {
      title: t("Call off this duel?"),
      text: t("It ends with no result."),
      yes: t("Call it off"),
    };
    if (await askToConfirm({ ...question, no: t("Keep waiting") })) await session.act(client.callOff);
  }
}

function ownDuelNote() {
  const text = t(
    "Is this your own duel? Each browser is a different player. In the one that you played in, choose More, then Your devices, and open its private link here.",
  );
  return h("p", { class: "quiet" }, text);
}

/** @param {View} view */
function duelTitle({ you, seats, round, status }) {
  const [first, second] = seats.map((seat) => h("bdi", {}, seat.name));
  if (!second) return you ? t("A new duel") : rich("A duel with {name}", { name: first });
  if (round === 1 && status !== "finished") return rich("{first} v {second}", { first, second });
  const [firstWins, secondWins] = seats.map((seat) => seat.wins);
  return rich("{first} {firstWins} – {secondWins} {second}", { first, firstWins, secondWins, second });
}

/**
 * @param {Guesser} seat
 * @param {string | null | undefined} secret the number that the viewer set, if it may be shown
 */
function sideHeading(seat, secret) {
  const [name, count] = [h("bdi", {}, seat.name), seat.guesses ?? 0];
  return secret
    ? richPlural(
        "{name}: {count} guess at your {secret}",
        "{name}: {count} guesses at your {secret}",
        count,
        { name, secret },
      )
    : richPlural("{name}: {count} guess", "{name}: {count} guesses", count, { name });
}
