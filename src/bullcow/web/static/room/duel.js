// A duel: by link, on one device, or against the computer.

/** @import { Guesser, View } from "../game/types.js" */
/** @import { MatchSession } from "./session.js" */

import { GuessTable } from "../board/guess-table.js";
import { vocabularyChooser } from "../board/vocabulary.js";
import { ruleSet } from "../game/http.js";
import { askToConfirm, h, plural, setChildren, setTitle } from "../ui/dom.js";
import { CachedRegion, form } from "../ui/forms.js";
import { nameField, secretField } from "./fields.js";
import { invitation } from "./links.js";

/**
 * @param {HTMLElement} main
 * @param {MatchSession} session
 * @param {string | null} guest the second seat's token, when both play on this device
 */
export function showDuel(main, session, guest) {
  const { board } = session;
  const title = h("h1");
  const headline = new CachedRegion(h("p", { class: "headline", role: "status" }));
  const [step, handOver, extras] = [
    new CachedRegion(),
    new CachedRegion(),
    new CachedRegion(h("div", { class: "buttons" })),
  ];
  const sides = [1, 2].map((seat) => {
    const [heading, guessTable] = [
      h("h2"),
      new GuessTable(`Seat ${seat}’s guesses`, "No guesses to show yet."),
    ];
    return { heading, guessTable, element: h("section", {}, heading, guessTable.element) };
  });
  const own = h(
    "div",
    {},
    board.element,
    handOver.element,
    h("div", { class: "buttons" }, board.hint, board.giveUp),
  );
  setChildren(
    main,
    title,
    h("p", { class: "rules-line" }, ruleSet(session.view.rules).summary),
    headline.element,
    session.connection,
    h(
      "div",
      { class: "columns" },
      h("div", {}, own, step.element, session.problem),
      h(
        "div",
        {},
        sides.map((side) => side.element),
        board.notepad.element,
        h("div", { class: "buttons" }, vocabularyChooser()),
        extras.element,
      ),
    ),
  );

  session.start((view) => {
    const { you, seats } = view;
    const rival = you ? seats.find((seat) => seat.seat !== you.seat) : undefined;
    const score = view.round > 1 || view.status === "finished" ? `${seats[0].wins} – ${seats[1]?.wins}` : "v";
    if (seats[1]) setChildren(title, h("bdi", {}, seats[0].name), ` ${score} `, h("bdi", {}, seats[1].name));
    else setChildren(title, "A duel with ", h("bdi", {}, seats[0].name));
    if (you && !seats[1]) setChildren(title, "A new duel");
    setTitle("duel");
    const news = guest ? sharedNews(view) : duelNews(view, rival);
    headline.show(news, () => news);
    own.hidden = board.notepad.element.hidden = !(you && rival);
    for (const [index, side] of sides.entries()) {
      const seat = seats[index];
      side.element.hidden = !seats[1] || seat.seat === you?.seat;
      if (side.element.hidden) continue;
      const target = you && !guest && ` at your ${you.own_secret}`;
      setChildren(side.heading, h("bdi", {}, seat.name), `: ${plural(seat.guesses ?? 0, "guess")}`, target);
      side.guessTable.show(seat.clues ?? []);
    }
    const offered = seats.find((seat) => seat.seat === you?.seat)?.offers_rematch;
    step.show([view.round, view.status, you?.seat, seats.length, offered], () => nextStep(view, offered));
    if (guest) offerHandOver(view, rival, offered);
    extras.show([view.can_call_off, you?.seat], () => [
      view.can_call_off && session.button("Call off this duel", callOff, "link quiet"),
      you && !guest && session.moveSeatButton(),
    ]);
  });

  /**
   * @param {View} view
   * @param {boolean | undefined} offered
   */
  function nextStep(view, offered) {
    if (view.status === "waiting") {
      if (!view.you) return joinForm();
      return guest
        ? session.button("I am the second player", () => session.switchPlayer(guest), "primary")
        : h("section", { class: "card" }, h("h2", {}, "Invite your opponent"), invitation(view));
    }
    if (view.status !== "finished" || !view.you || !view.seats[1] || offered) return null;
    const secret = secretField();
    const offer = () => session.act("POST", "/rematch", { secret: secret.value(), round: view.round });
    return h("section", { class: "card" }, h("h2", {}, "Play again"), form("Rematch", offer, secret.element));
  }

  function joinForm() {
    const [name, secret] = [nameField(guest ? "guest-name" : "name"), secretField()];
    const join = () => session.act("POST", "/seats", { name: name.value(), secret: secret.value() });
    return form("Join the duel", join, name.element, secret.element);
  }

  /**
   * On one device the players take turns, so that both need about as long.
   * @param {View} view
   * @param {Guesser | undefined} rival
   * @param {boolean | undefined} offered
   */
  function offerHandOver({ you, status }, rival, offered) {
    if (!you || !rival) return;
    const ahead = you.clues.length - (rival.guesses ?? 0) + (you.seat - 1) > 0;
    const theirTurn = status === "playing" && rival.status === "playing" && (ahead || !you.can_guess);
    board.entry.element.hidden = board.giveUp.hidden = theirTurn || !you.can_guess;
    const pass = async () => {
      await session.switchPlayer(you.seat === 1 ? guest : undefined);
      board.entry.focus();
    };
    handOver.show([theirTurn, status, you.seat, offered], () => {
      if (!theirTurn && status !== "finished") return null;
      const due = theirTurn || offered;
      const button = session.button(`Hand over to ${rival.name}`, pass, due ? "primary" : "");
      if (due) queueMicrotask(() => button.focus());
      return h("div", { class: "buttons" }, button);
    });
  }

  async function callOff() {
    const question = { title: "Call off this duel?", text: "It ends with no result.", yes: "Call it off" };
    if (await askToConfirm({ ...question, no: "Keep waiting" })) await session.act("POST", "/call-off");
  }
}

/**
 * @param {View} view
 * @param {number | undefined} you the seat to address as "you"
 */
function result({ seats, called_off }, you) {
  if (called_off) return "This duel was called off.";
  const winners = seats.filter((seat) => seat.place === 1);
  if (winners.length > 1) return "It is a draw.";
  return winners[0].seat === you ? "You win!" : `${winners[0].name} wins.`;
}

/**
 * @param {View} view
 * @param {Guesser | undefined} rival
 */
function duelNews(view, rival) {
  const { you, status } = view;
  if (status === "waiting") {
    return you
      ? "Your number is set. Waiting for your opponent to join."
      : "Each of you sets a number for the other. Fewer guesses wins, and speed does not count.";
  }
  if (status === "finished") {
    const offer = view.seats.find((seat) => seat.offers_rematch);
    const rematch = offer === rival ? `${rival?.name} offers a rematch.` : "You have offered a rematch.";
    const more = you && offer ? rematch : you?.can_guess && "You can still finish your board.";
    return [result(view, you?.seat), more].filter(Boolean).join(" ");
  }
  if (!you || !rival)
    return "This duel has its two players. You are watching, and see the guesses at the end.";
  if (!you.can_guess) return `Waiting for ${rival.name} to finish.`;
  if (rival.status === "solved")
    return `${rival.name} found yours in ${plural(rival.guesses ?? 0, "guess")}.`;
  return rival.status === "gave_up" ? `${rival.name} gave up. Solve it to win.` : "Fewer guesses wins.";
}

/** @param {View} view */
function sharedNews(view) {
  if (view.status === "waiting") {
    return view.you ? "Your number is set. Hand the device over." : "Second player: set your number.";
  }
  const whose = `This is ${view.seats.find((seat) => seat.seat === view.you?.seat)?.name}’s board.`;
  return view.status === "finished" ? `${result(view, undefined)} ${whose}` : whose;
}
