// A party, for a guesser, the setter, the host, a newcomer or the projector.

/** @import { Room, View } from "../game/types.js" */
/** @import { MatchSession } from "./session.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { t } from "../text/messages.js";
import { CachedRegion } from "../ui/cached-region.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { onLeave } from "../visit.js";
import { nameField, secretField } from "./fields.js";
import { partyHeadline } from "./headlines.js";
import { HostCard } from "./host.js";
import { invitation } from "./links.js";
import { PlayerTable } from "./players.js";
import { ProjectionPanel } from "./projection.js";

/**
 * @param {HTMLElement} main
 * @param {MatchSession} session
 * @param {boolean} projected
 */
export function showParty(main, session, projected) {
  const { board } = session;
  const together = session.view.mode === "together";
  const [title, headline] = [h("h1"), new CachedRegion(h("p", { class: "headline", role: "status" }))];
  const [step, invite, extras] = [new CachedRegion(), new CachedRegion(), new CachedRegion()];
  const players = new PlayerTable(session);
  const [host, projection] = [new HostCard(session), new ProjectionPanel(session, !projected)];
  const shared = new GuessTable(t("Shared guesses"), t("No guesses yet."));
  const sharedBox = keepInBox(shared);
  if (together) keepInBox(board.guessTable);
  const own = h("div", {}, board.element, h("div", { class: "buttons" }, board.giveUp));
  const onlookersChooser = vocabularyChooser();
  const left = h("div", {}, own, step.element, onlookersChooser, sharedBox, host.element, session.problem);
  const right = h("div", {}, board.notepad.element, invite.element, extras.element);
  const rulesLine = h("p", { class: "rules-line" });
  const columns = h("div", { class: "columns" }, left, right);
  document.documentElement.classList.toggle("projector", projected);
  onLeave(() => document.documentElement.classList.remove("projector"));
  setChildren(main, title, rulesLine, headline.element, session.connection, projection.element, columns);

  session.start((view) => {
    const { you, round, status } = view;
    const room = /** @type {Room} */ (view.room);
    const hosting = you?.seat === room.host.seat;
    const isSetter = you !== null && you.seat === room.setter?.seat;
    const guessing =
      you !== null && !isSetter && (you.can_guess || you.status !== "playing" || you.clues.length > 0);
    rulesLine.textContent = ruleSet(
      room.projection && projected ? room.projection.rules : view.rules,
    ).summary;
    title.textContent = partyTitle(together, round);
    setTitle(together ? t("all together") : t("race"));
    const text = partyHeadline(view, room, projected);
    headline.show(text, () => text);
    own.hidden = board.notepad.element.hidden = !guessing;
    sharedBox.hidden = !together || guessing || status === "waiting";
    onlookersChooser.hidden = guessing || projected || status === "waiting";
    if (together) showSharedBoard(guessing ? board.guessTable : shared, view, room);
    // The wide column holds a guesser's board. For everyone else it holds the players.
    if (!(guessing ? right : left).contains(players.element)) {
      if (guessing) invite.element.before(players.element);
      else left.append(players.element);
    }
    players.show(view);
    const joinable = view.can_join && !projected;
    const mustSetSecret = isSetter && status === "waiting" && !room.lobby;
    step.show([joinable, mustSetSecret, you?.own_secret], () => {
      if (joinable || mustSetSecret) return joinable ? joinForm(session) : secretForm(session);
      // The number is folded away, because people come to this screen to scan the invitation.
      const number = h("p", { class: "code" }, you?.own_secret);
      return isSetter && h("details", {}, h("summary", {}, t("Show my number")), number);
    });
    host.element.hidden = !hosting;
    if (hosting) host.show(room);
    projection.show(((hosting || projected) && room.projection) || null);
    // The ranking would tell whose board it is, and the headline what its number was.
    columns.hidden = headline.element.hidden = projected && Boolean(room.projection);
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
  table.show(clues);
  table.showAuthors(authors.map((seat) => names.get(seat) ?? ""));
  // A player who has scrolled back is left there until there is something new.
  if (table.element.dataset.rows !== String(clues.length)) table.scrollToLatest();
  table.element.dataset.rows = String(clues.length);
}

/** @param {MatchSession} session */
function joinForm(session) {
  const name = nameField();
  return form(
    t("Join"),
    () => session.act((match) => client.join(match, { name: name.value() })),
    name.element,
  );
}

/** @param {MatchSession} session */
function secretForm(session) {
  const secret = secretField();
  return form(
    t("Set the number"),
    () => session.act((match) => client.setSecret(match, secret.value())),
    secret.element,
  );
}

/**
 * The rows get a box of one height, so that a teammate's guess moves nothing under a finger.
 * @param {GuessTable} table
 */
function keepInBox(table) {
  const box = h("div", {
    class: "latest-rows",
    tabindex: "0",
    role: "group",
    "aria-label": t("Latest rows"),
  });
  table.element.replaceWith(box);
  box.append(table.element);
  return box;
}

/**
 * @param {boolean} together
 * @param {number} round
 */
function partyTitle(together, round) {
  if (round === 1) return together ? t("All together") : t("Race");
  return together ? t("All together, round {round}", { round }) : t("Race, round {round}", { round });
}
