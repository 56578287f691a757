// A party, for a guesser, the setter, the host, a newcomer or the projector.

/** @import { Room, View } from "../game/types.js" */
/** @import { MatchSession } from "./session.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { ruleSet } from "../game/http.js";
import { askToConfirm, h, plural, setChildren, setTitle } from "../ui/dom.js";
import { CachedRegion, form, stackedField } from "../ui/forms.js";
import { nameField, secretField } from "./fields.js";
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
  const shared = new GuessTable("Shared guesses", "No guesses yet.", author);
  const own = h("div", {}, board.element, h("div", { class: "buttons" }, board.giveUp));
  const left = h("div", {}, own, step.element, shared.element, hostTools.element, session.problem);
  const tools = !projected && h("div", { class: "buttons" }, vocabularyChooser());
  const right = h("div", {}, board.notepad.element, invite.element, tools, extras.element);
  const rulesLine = h("p", { class: "rules-line" }, ruleSet(session.view.rules).summary);
  main.classList.toggle("projector", projected);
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
    const sets = you !== null && you.seat === room.setter?.seat;
    const guessing = you !== null && !sets && status !== "waiting";
    title.textContent = `${together ? "All together" : "Race"}${round > 1 ? `, round ${round}` : ""}`;
    setTitle(together ? "all together" : "race");
    const news = partyNews(view, room, sets, projected);
    headline.show(news, () => news);
    own.hidden = board.notepad.element.hidden = !guessing;
    shared.element.hidden = !together || guessing;
    shared.show(room.clues);
    // A guesser's main business is their board; everyone else's is the players.
    if (!(guessing ? right : left).contains(players.element)) {
      if (guessing) invite.element.before(players.element);
      else left.append(players.element);
    }
    players.show(view);
    const joinable = !you && !projected && !room.removed && !room.locked && status !== "finished";
    const asked = sets && status === "waiting";
    step.show([joinable, asked, you?.own_secret], () => {
      if (joinable || asked) return joinable ? joinForm(session) : secretForm(session);
      // Folded away, because people come to this screen to scan the invitation.
      const number = h("p", { class: "code" }, you?.own_secret);
      return sets && h("details", {}, h("summary", {}, "Show my number"), number);
    });
    const names = status === "finished" && view.seats.map((seat) => seat.name);
    hostTools.show(
      [hosting, round, names, room.locked, room.ranking_hidden],
      () => hosting && toolsFor(session, room),
    );
    invite.show([hosting, you !== null, room.locked], () => {
      if (room.locked) return (hosting || projected) && h("p", { class: "quiet" }, "The room is locked.");
      if (projected) return [h("h2", {}, "Join in"), invitation(view, true)];
      return (
        you && h("details", { class: "fold", open: hosting }, h("summary", {}, "Invite"), invitation(view))
      );
    });
    extras.show(you !== null, () => {
      const projector = h(
        "a",
        { class: "quiet", href: `/m/${view.id}/watch`, target: "_blank" },
        "Projector view",
      );
      return !projected && h("div", { class: "buttons" }, projector, you && session.moveSeatButton());
    });
  });
}

/** @param {MatchSession} session */
function joinForm(session) {
  const name = nameField();
  return form("Join", () => session.act("POST", "/seats", { name: name.value() }), name.element);
}

/** @param {MatchSession} session */
function secretForm(session) {
  const secret = secretField();
  return form(
    "Set the number",
    () => session.act("POST", "/secret", { secret: secret.value() }),
    secret.element,
  );
}

/**
 * @param {MatchSession} session
 * @param {Room} room
 */
function toolsFor(session, room) {
  const { status, round, mode, seats } = session.view;
  const end = async () => {
    const text = "Everyone sees the number, and nobody can guess any more.";
    if (await askToConfirm({ title: "End the round?", text, yes: "Yes, end it" })) {
      await session.act("POST", "/reveal", { round });
    }
  };
  const people = [...(room.setter ? [room.setter] : []), ...seats].sort((a, b) => a.seat - b.seat);
  const setter = h(
    "select",
    {},
    h("option", { value: "" }, "The computer"),
    people.map(({ seat, name }) =>
      h("option", { value: seat }, seat === room.host.seat ? `${name} (you)` : name),
    ),
  );
  const next = () => session.act("POST", "/rounds", { setter: setter.value ? Number(setter.value) : null });
  const toggle = (/** @type {string} */ label, /** @type {"locked" | "ranking_hidden"} */ setting) => {
    const button = session.button(label, async () => {
      await session.act("PATCH", "", { [setting]: !room[setting] });
      document.getElementById(setting)?.focus(); // the button has been redrawn
    });
    return Object.assign(button, { id: setting });
  };
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "You are the host"),
    status === "finished"
      ? form("Start the next round", next, stackedField("Who sets the next number", setter))
      : h("div", { class: "buttons" }, session.button("End the round", end)),
    h(
      "div",
      { class: "buttons" },
      toggle(room.locked ? "Unlock the room" : "Lock the room", "locked"),
      mode === "race" &&
        toggle(room.ranking_hidden ? "Show the ranking" : "Hide the ranking", "ranking_hidden"),
    ),
    h("p", { class: "quiet" }, "Press a player’s name to rename or remove them."),
  );
}

/**
 * @param {View} view
 * @param {Room} room
 * @param {boolean} sets
 * @param {boolean} projected
 */
function partyNews({ you, status, mode, seats }, room, sets, projected) {
  const setter = room.setter?.name ?? "The computer";
  if (room.removed) return "The host has removed you from this room.";
  if (status === "finished") {
    const solved = mode === "together" && room.clues.at(-1)?.guess === room.secret;
    const over = solved ? `Solved in ${plural(room.clues.length, "guess")}!` : "This round is over.";
    const number = room.secret && `The number was ${room.secret}.`;
    const later = !you && !projected && "You can join if the host starts another.";
    return [over, number, later].filter(Boolean).join(" ");
  }
  if (!you && !projected && room.locked) return "The host has locked this room. You can watch.";
  if (status === "waiting")
    return sets ? "It is your turn to set the number." : `${setter} is setting the number.`;
  if (sets) return "Your number is set. The room plays on if you close this page.";
  const place = seats.find((seat) => seat.seat === you?.seat)?.place;
  if (place) return `You are in place ${place} so far. The host ends the round.`;
  return `${setter} has set a number. ${mode === "race" ? "Fewest guesses wins." : "Find it on one shared board."}`;
}
