// A party, for a guesser, the setter, the host, a newcomer or the projector.

/** @import { Room } from "../game/types.js" */
/** @import { MatchSession } from "./session.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { t } from "../text/messages.js";
import { CachedRegion } from "../ui/cached-region.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { form, stackedField } from "../ui/forms.js";
import { nameField, secretField } from "./fields.js";
import { partyHeadline } from "./headlines.js";
import { invitation } from "./links.js";
import { PlayerTable } from "./players.js";

/**
 * @param {HTMLElement} main
 * @param {MatchSession} session
 * @param {boolean} projected
 */
export function showParty(main, session, projected) {
  const { board } = session;
  const together = session.view.mode === "together";
  const [title, headline] = [h("h1"), new CachedRegion(h("p", { class: "headline", role: "status" }))];
  const [step, hostTools, invite, extras] = [
    new CachedRegion(),
    new CachedRegion(),
    new CachedRegion(),
    new CachedRegion(),
  ];
  const players = new PlayerTable(session);
  const author = (/** @type {number} */ row) => {
    const seat = session.view.seats.find((each) => each.seat === session.view.room?.authors[row - 1]);
    return h("bdi", { class: "quiet" }, seat?.name);
  };
  const shared = new GuessTable(t("Shared guesses"), t("No guesses yet."), author);
  const own = h("div", {}, board.element, h("div", { class: "buttons" }, board.giveUp));
  const onlookersChooser = vocabularyChooser();
  const left = h(
    "div",
    {},
    own,
    step.element,
    onlookersChooser,
    shared.element,
    hostTools.element,
    session.problem,
  );
  const right = h("div", {}, board.notepad.element, invite.element, extras.element);
  const rulesLine = h("p", { class: "rules-line" }, ruleSet(session.view.rules).summary);
  document.documentElement.classList.toggle("projector", projected);
  setChildren(
    main,
    title,
    rulesLine,
    headline.element,
    session.connection,
    h("div", { class: "columns" }, left, right),
  );

  session.start((view) => {
    const { you, round, status } = view;
    const room = /** @type {Room} */ (view.room);
    const hosting = you?.seat === room.host.seat;
    const isSetter = you !== null && you.seat === room.setter?.seat;
    const guessing = you !== null && !isSetter && status !== "waiting";
    title.textContent = partyTitle(together, round);
    setTitle(together ? t("all together") : t("race"));
    const text = partyHeadline(view, room, projected);
    headline.show(text, () => text);
    own.hidden = board.notepad.element.hidden = !guessing;
    shared.element.hidden = !together || guessing;
    onlookersChooser.hidden = guessing || projected;
    shared.show(room.clues);
    // The wide column holds a guesser's board. For everyone else it holds the players.
    if (!(guessing ? right : left).contains(players.element)) {
      if (guessing) invite.element.before(players.element);
      else left.append(players.element);
    }
    players.show(view);
    const joinable = view.can_join && !projected;
    const mustSetSecret = isSetter && status === "waiting";
    step.show([joinable, mustSetSecret, you?.own_secret], () => {
      if (joinable || mustSetSecret) return joinable ? joinForm(session) : secretForm(session);
      // Folded away, because people come to this screen to scan the invitation.
      const number = h("p", { class: "code" }, you?.own_secret);
      return isSetter && h("details", {}, h("summary", {}, t("Show my number")), number);
    });
    const names = status === "finished" && view.seats.map((seat) => seat.name);
    hostTools.show(
      [hosting, round, names, room.locked, room.ranking_hidden],
      () => hosting && hostControls(session, room),
    );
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
 * @param {MatchSession} session
 * @param {Room} room
 */
function hostControls(session, room) {
  const { status, round, mode, seats } = session.view;
  const end = async () => {
    const text = t("Everyone sees the number, and nobody can guess any more.");
    if (await askToConfirm({ title: t("End the round?"), text, yes: t("Yes, end it") })) {
      await session.act((match) => client.endRound(match, round));
    }
  };
  const people = [...(room.setter ? [room.setter] : []), ...seats].sort((a, b) => a.seat - b.seat);
  const setter = h(
    "select",
    {},
    h("option", { value: "" }, t("The computer")),
    people.map(({ seat, name }) =>
      h("option", { value: seat }, seat === room.host.seat ? t("{name} (you)", { name }) : name),
    ),
  );
  const next = () =>
    session.act((match) => client.nextRound(match, setter.value ? Number(setter.value) : null));
  const toggle = (/** @type {string} */ label, /** @type {"locked" | "ranking_hidden"} */ setting) => {
    const button = session.button(label, async () => {
      await session.act((match) => client.setRoomOptions(match, { [setting]: !room[setting] }));
      document.getElementById(setting)?.focus(); // the button has been redrawn
    });
    return Object.assign(button, { id: setting });
  };
  return h(
    "section",
    { class: "card" },
    h("h2", {}, t("You are the host")),
    status === "finished"
      ? form(t("Start the next round"), next, stackedField(t("Who sets the next number"), setter))
      : h("div", { class: "buttons" }, session.button(t("End the round"), end)),
    h(
      "div",
      { class: "buttons" },
      toggle(room.locked ? t("Unlock the room") : t("Lock the room"), "locked"),
      mode === "race" &&
        toggle(room.ranking_hidden ? t("Show the ranking") : t("Hide the ranking"), "ranking_hidden"),
    ),
    h("p", { class: "quiet" }, t("Press a player’s name to rename or remove them.")),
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
