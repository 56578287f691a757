// A party, for a guesser, the setter, the host, a newcomer or the projector.

/** @import { Room, View } from "../../game/types.js" */
/** @import { MatchSession } from "../session.js" */

import { GuessTable } from "../../board/guess-table.js";
import { vocabularyChooser } from "../../board/vocabulary.js";
import * as roomClient from "../../game/clients/rooms.js";
import { ruleSet } from "../../game/settings.js";
import { t } from "../../text/messages.js";
import { nameField, secretField } from "../../together/fields.js";
import { invitation } from "../../together/links.js";
import { CachedRegion } from "../../ui/cached-region.js";
import { h, setChildren, setTitle } from "../../ui/dom.js";
import { form } from "../../ui/forms.js";
import { onLeave } from "../../visit.js";
import { partyHeadline, partyStanding, raceResult } from "../headlines.js";
import { latestRows, RoomLayout } from "../layout.js";
import { HostCard } from "./host.js";
import { PlayerTable } from "./players.js";
import { roomProjection } from "./projection.js";

/**
 * @param {HTMLElement} main
 * @param {MatchSession} session
 * @param {boolean} projected
 */
export function showParty(main, session, projected) {
  const { board } = session;
  const together = session.view.mode === "together";
  const layout = new RoomLayout(main, session);
  const [step, invite, extras] = [new CachedRegion(), new CachedRegion(), new CachedRegion()];
  const players = new PlayerTable(session);
  const [host, projection] = [new HostCard(session), roomProjection(session, !projected)];
  const shared = new GuessTable(t("Shared guesses"), t("No guesses yet."));
  const [sharedBox, onlookersChooser] = [latestRows(shared), vocabularyChooser()];
  const columns = h("div", { class: "columns" });
  const outcome = h("div", { class: "outcome" });
  const hostPanel = h("div", { class: "hosting panel" });
  const hostButton = layout.opens(h("button", { class: "narrow-only" }, t("Host")), hostPanel);
  const nextRound = layout.opens(h("button", { class: "primary narrow-only" }, t("Next round")), hostPanel);
  layout.nameOthers(t("Players"));
  layout.result.prepend(outcome, h("div", { class: "buttons" }, nextRound));
  board.screen.element.classList.toggle("shared", together);
  board.screen.actions.append(hostButton);
  board.notepad.element.before(hostPanel);
  document.documentElement.classList.toggle("projector", projected);
  onLeave(() => document.documentElement.classList.remove("projector"));

  function arrangePage() {
    const wide = [step.element, onlookersChooser, sharedBox, host.element, session.problem, players.element];
    setChildren(columns, h("div", {}, wide), h("div", {}, invite.element, extras.element));
    return [projection.element, columns];
  }

  function arrangeBoard() {
    setChildren(hostPanel, host.element);
    setChildren(layout.others, players.element, invite.element);
    return extras.element;
  }

  session.start((view) => {
    const { you, round, status } = view;
    const room = /** @type {Room} */ (view.room);
    const hosting = you?.seat === room.host.seat;
    const isSetter = you !== null && you.seat === room.setter?.seat;
    const slides = ((hosting || projected) && room.projection) || null;
    const hasBoard =
      you !== null && !isSetter && (you.can_guess || you.status !== "playing" || you.clues.length > 0);
    // A host who is showing a board to the room needs the page for its controls.
    const guessing = hasBoard && !slides;
    layout.rulesLine.textContent = ruleSet(slides && projected ? slides.rules : view.rules).summary;
    layout.title.textContent = partyTitle(together, round);
    setTitle(together ? t("all together") : t("race"));
    const text = partyHeadline(view, room, projected);
    layout.headline.show(text, () => text);
    if (guessing) {
      layout.showBoard(you.can_guess, arrangeBoard);
      setChildren(layout.standing, h("b", {}, partyStanding(view, room)));
      const [winner, place] = raceResult(view);
      setChildren(outcome, winner && h("h2", {}, winner), place && h("p", {}, place));
    } else layout.showPage(arrangePage);
    sharedBox.hidden = !together || status === "waiting";
    onlookersChooser.hidden = projected || status === "waiting";
    if (together) showSharedBoard(guessing ? board.guessTable : shared, view, room);
    players.show(view);
    const joinable = view.can_join && !projected;
    const mustSetSecret = isSetter && status === "waiting" && !room.lobby;
    step.show([joinable, mustSetSecret, you?.own_secret], () => {
      if (joinable || mustSetSecret) return joinable ? joinForm(session) : secretForm(session);
      // The number is folded away, because people come to this screen to scan the invitation.
      const number = h("p", { class: "code" }, you?.own_secret);
      return isSetter && h("details", {}, h("summary", {}, t("Show my number")), number);
    });
    host.element.hidden = hostPanel.hidden = hostButton.hidden = !hosting;
    nextRound.hidden = !hosting || status !== "finished";
    if (hosting) host.show(room);
    projection.show(slides);
    // The ranking would tell whose board it is, and the headline what its number was.
    columns.hidden = layout.headline.element.hidden = projected && Boolean(slides);
    invite.show([hosting, you !== null, room.locked], () => {
      if (room.locked) return (hosting || projected) && h("p", { class: "quiet" }, t("The room is locked."));
      if (projected) return [h("h2", {}, t("Join in")), invitation(view, true)];
      return (
        you && h("details", { class: "fold", open: hosting }, h("summary", {}, t("Invite")), invitation(view))
      );
    });
    extras.show(you !== null, () => {
      const projector = h(
        "a",
        { class: "quiet", href: `/m/${view.id}/watch`, target: "_blank" },
        t("Projector view"),
      );
      return !projected && h("div", { class: "buttons links" }, projector, you && session.moveSeatButton());
    });
  });
}

/**
 * @param {GuessTable} table
 * @param {View} view
 * @param {Room} room
 */
function showSharedBoard(table, { seats }, { clues, authors }) {
  const names = new Map(seats.map(({ seat, name }) => [seat, name]));
  const authorOf = (/** @type {number} */ row) => names.get(authors[row - 1]) ?? "";
  const hasColumn = Boolean(table.action);
  table.action = (row) => h("bdi", { class: "quiet" }, authorOf(row));
  table.actionTitle = t("Player");
  table.show(clues);
  if (!hasColumn) table.redraw();
  // Rows that are drawn already stay, though their players may have been renamed.
  for (const [index, cell] of [...table.body.querySelectorAll(".action bdi")].entries()) {
    if (cell.textContent !== authorOf(index + 1)) cell.textContent = authorOf(index + 1);
  }
}

/** @param {MatchSession} session */
function joinForm(session) {
  const name = nameField();
  return form(
    t("Join"),
    () => session.act((match) => roomClient.join(match, { name: name.value() })),
    name.element,
  );
}

/** @param {MatchSession} session */
function secretForm(session) {
  const secret = secretField();
  return form(
    t("Set the number"),
    () => session.act((match) => roomClient.setSecret(match, secret.value())),
    secret.element,
  );
}

/**
 * @param {boolean} together
 * @param {number} round
 */
function partyTitle(together, round) {
  if (round === 1) return together ? t("All together") : t("Race");
  return together ? t("All together, round {round}", { round }) : t("Race, round {round}", { round });
}
