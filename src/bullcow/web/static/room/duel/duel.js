// A duel: by link, on one device, or against the computer.

/** @import { Guesser, View } from "../../game/types.js" */
/** @import { MatchSession } from "../session.js" */

import { vocabularyChooser } from "../../board/vocabulary.js";
import * as client from "../../game/client.js";
import * as roomClient from "../../game/clients/rooms.js";
import { ruleSet } from "../../game/settings.js";
import { notificationChoice } from "../../news/attention.js";
import { showOwnNews } from "../../news/duel-news.js";
import { rich, t } from "../../text/messages.js";
import { nameField, secretField } from "../../together/fields.js";
import { invitation } from "../../together/links.js";
import { CachedRegion } from "../../ui/cached-region.js";
import { askToConfirm } from "../../ui/dialogs.js";
import { h, setChildren, setTitle } from "../../ui/dom.js";
import { form } from "../../ui/forms.js";
import { duringVisit } from "../../visit.js";
import { duelHeadline, rivalIn, sharedDeviceHeadline } from "../headlines.js";
import { RoomLayout } from "../layout.js";
import { DuelResult, RivalPanel, runningScore, TheirBoard } from "./panels.js";

/**
 * @param {HTMLElement} main
 * @param {MatchSession} session
 * @param {string | null} guest who has the second seat, when both play on this device
 */
export function showDuel(main, session, guest) {
  const { board } = session;
  const mayUseOtherDevices = client.hasServer && !guest;
  const layout = new RoomLayout(main, session);
  const [rivalPanel, result] = [new RivalPanel(layout), new DuelResult(layout)];
  const step = new CachedRegion();
  const handOver = new CachedRegion(h("div", { class: "hand-over" }));
  const extras = new CachedRegion(h("div", { class: "buttons links" }));
  const [ownDuel, watched] = [ownDuelNote(), [new TheirBoard(), new TheirBoard()]];
  const sides = watched.map(({ heading, table }) => h("section", {}, heading, table.element));
  const spectators = h("div", {}, vocabularyChooser(), h("div", { class: "columns even" }, sides));
  result.buttons.prepend(handOver.element);
  layout.rulesLine.textContent = ruleSet(session.view.rules).summary;

  setTitle(t("duel"));
  session.start((view) => {
    const { you, seats } = view;
    const rival = rivalIn(view);
    setChildren(layout.title, duelTitle(view));
    const text = guest ? sharedDeviceHeadline(view) : duelHeadline(view);
    layout.headline.show(text, () => text);
    if (you && rival) {
      const isRivalsGo = Boolean(guest) && view.status === "playing" && view.to_move === rival.seat;
      const canType = !isRivalsGo && (you.can_guess || Boolean(you.waits_for_turn));
      board.entry.element.hidden = board.giveUp.hidden = !canType;
      layout.showBoard(canType, () => extras.element);
      rivalPanel.show(rival, guest ? null : you.own_secret);
      result.show(view, Boolean(guest));
      if (guest) offerHandOver(view, rival, isRivalsGo);
    } else {
      layout.showPage(() => [ownDuel, step.element, session.problem, spectators, extras.element]);
      ownDuel.hidden =
        !mayUseOtherDevices || Boolean(you || view.seat_moved || view.called_off || session.token === null);
      spectators.hidden = seats.length < 2;
      for (const [index, seat] of seats.entries()) watched[index].show(seat);
      step.show([view.status, you?.seat, view.can_join], () => nextStep(view));
    }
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
    if (view.status !== "waiting") return null;
    return guest
      ? session.button(t("I am the second player"), () => session.switchPlayer(guest), "primary")
      : h("section", { class: "card" }, h("h2", {}, t("Invite your opponent")), invitation(view));
  }

  function joinForm() {
    const [name, secret] = [nameField(guest ? "guest-name" : "name"), secretField()];
    const join = () =>
      session.act((match) => roomClient.join(match, { name: name.value(), secret: secret.value() }));
    return form(t("Join the duel"), join, name.element, secret.element);
  }

  /**
   * On one device the players take turns, so that neither waits through the other's whole game.
   * @param {View} view
   * @param {Guesser} rival
   * @param {boolean} isRivalsGo
   */
  function offerHandOver({ you, status }, rival, isRivalsGo) {
    const isDue = isRivalsGo || (status === "finished" && !you?.can_rematch);
    const pass = async () => {
      await session.switchPlayer(rival.seat === 1 ? undefined : guest);
      board.entry.focus();
    };
    handOver.show([isDue, status, rival.seat], () => {
      if (!isDue && status !== "finished") return null;
      const label = t("Hand over to {name}", { name: rival.name });
      const button = session.button(label, pass, isDue ? "primary" : "");
      if (isDue) queueMicrotask(() => button.focus());
      return button;
    });
  }

  async function callOff() {
    const question = {
      title: t("Call off this duel?"),
      text: t("It ends with no result."),
      yes: t("Call it off"),
    };
    if (await askToConfirm({ ...question, no: t("Keep waiting") })) await session.act(roomClient.callOff);
  }
}

function ownDuelNote() {
  const text = t(
    "Is this your own duel? Each browser is a different player. In the one that you played in, choose “Your devices” in the menu, and open its private link here.",
  );
  return h("p", { class: "quiet" }, text);
}

/** @param {View} view */
function duelTitle(view) {
  const [first, second] = view.seats.map((seat) => h("bdi", {}, seat.name));
  if (!second) return view.you ? t("A new duel") : rich("A duel with {name}", { name: first });
  const isFirstGame = view.round === 1 && view.status !== "finished";
  return isFirstGame ? rich("{first} v {second}", { first, second }) : runningScore(view);
}
