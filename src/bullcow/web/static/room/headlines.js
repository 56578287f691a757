// The line under a match's title, which says how things stand.

/** @import { Guesser, Room, View } from "../game/types.js" */

import { labels, sentences } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";

/** @param {View} view */
export function duelHeadline(view) {
  const { you, status, seats } = view;
  const rival = rivalIn(view);
  if (view.seat_moved) return t("Your seat has moved to another device.");
  if (status === "waiting") {
    return you
      ? t("Your number is set. Waiting for your opponent to join.")
      : sentences(
          t("Each of you sets a number for the other. Fewer guesses wins, and speed does not count."),
          view.turns && t("You take turns."),
        );
  }
  if (status === "finished") {
    const result = duelResult(view, you?.seat);
    if (rival?.offers_rematch) return sentences(result, t("{name} offers a rematch.", { name: rival.name }));
    if (you && seats.some((seat) => seat.offers_rematch))
      return sentences(result, t("You have offered a rematch."));
    return sentences(result, you?.can_guess && t("You can still finish your board."));
  }
  if (!you || !rival)
    return t("This duel has its two players. You are watching, and see the guesses at the end.");
  const { name } = rival;
  if (you.waits_for_turn) return t("It is {name}’s turn.", { name });
  if (!you.can_guess) return t("Waiting for {name} to finish.", { name });
  return rivalsResult(rival) || (view.turns ? t("It is your turn.") : t("Fewer guesses wins."));
}

/** What a player who is still guessing has to beat. @param {Guesser} rival */
function rivalsResult(rival) {
  const { name } = rival;
  if (rival.status === "solved") {
    return tPlural(
      "{name} found yours in {count} guess.",
      "{name} found yours in {count} guesses.",
      rival.guesses ?? 0,
      { name },
    );
  }
  return rival.status === "gave_up" && t("{name} gave up. Solve it to win.", { name });
}

/**
 * The headline uses names, since on one device "you" could be either player.
 * @param {View} view
 */
export function sharedDeviceHeadline(view) {
  if (view.status === "waiting") {
    return view.you ? t("Your number is set. Hand the device over.") : t("Second player: set your number.");
  }
  const rival = rivalIn(view);
  const own = view.seats.find((seat) => seat.seat === view.you?.seat);
  return sentences(
    view.status === "finished" && duelResult(view, undefined),
    own && t("This is {name}’s board.", { name: own.name }),
    rival && view.status === "playing" && view.you?.can_guess && rivalsResult(rival),
    rival?.offers_rematch && t("{name} offers a rematch.", { name: rival.name }),
  );
}

/**
 * @param {View} view
 * @param {Room} room
 * @param {boolean} projected
 */
export function partyHeadline({ you, status, mode, seats, can_join, seat_moved }, room, projected) {
  const isNewcomer = !you && !projected;
  const { setter } = room;
  const isHost = you?.seat === room.host.seat;
  const isSetter = you !== null && you.seat === setter?.seat;
  const lockedOut = isNewcomer && room.locked && t("The host has locked this room. You can watch.");
  if (room.removed) return t("The host has removed you from this room.");
  if (seat_moved) return t("Your seat has moved to another device.");
  if (status === "finished") {
    const howToJoin = can_join
      ? t("Join now, to play in the next.")
      : t("You can join if the host starts another.");
    const solved = mode === "together" && room.clues.at(-1)?.guess === room.secret;
    return sentences(
      solved
        ? tPlural("Solved in {count} guess!", "Solved in {count} guesses!", room.clues.length)
        : t("This round is over."),
      room.secret && t("The number was {secret}.", { secret: room.secret }),
      isNewcomer && (lockedOut || howToJoin),
      you && !isHost && t("The host may start another round."),
    );
  }
  if (lockedOut) return lockedOut;
  if (room.lobby)
    return isHost ? t("Start the round once everyone is in.") : t("Waiting for the host to start.");
  // The computer sets its number at once, so only a person is ever waited for.
  if (status === "waiting" && setter) {
    return isSetter
      ? t("It is your turn to set the number.")
      : t("{name} is setting the number.", { name: setter.name });
  }
  if (isSetter) return t("Your number is set. The room plays on if you close this page.");
  const place = seats.find((seat) => seat.seat === you?.seat)?.place;
  if (place) return t("You are in place {place} so far. The host ends the round.", { place });
  const setBy = setter && t("{name} has set a number.", { name: setter.name });
  const aim = mode === "race" ? t("Fewest guesses wins.") : t("Find it on one shared board.");
  // A guesser's screen has room for one sentence.
  if (you) return setBy || aim;
  return sentences(setBy || t("The computer has set a number."), aim);
}

/**
 * How a party stands, in one short line.
 * @param {View} view
 * @param {Room} room
 */
export function partyStanding({ mode, seats }, room) {
  if (mode !== "race" || room.ranking_hidden) return t("Players: {count}", { count: seats.length });
  const done = seats.filter((seat) => seat.status === "solved").length;
  const best = seats.find((seat) => seat.place === 1)?.guesses;
  return labels(
    t("Solved: {done} of {all}", { done, all: seats.length }),
    best ? tPlural("best: {count} guess", "best: {count} guesses", best) : null,
  );
}

/**
 * Who won a race that is over, and the viewer's place, as far as the view tells them.
 * @param {View} view
 */
export function raceResult({ mode, status, seats, you }) {
  if (mode !== "race" || status !== "finished") return [];
  const winners = seats.filter((seat) => seat.place === 1);
  const place = seats.find((seat) => seat.seat === you?.seat)?.place;
  return [
    winners.length > 1 ? t("First place is shared.") : winners[0] && victory(winners[0], you?.seat),
    place && t("Your place: {place} of {all}", { place, all: seats.length }),
  ];
}

/**
 * The other player of a duel. A spectator has none.
 * @param {View} view
 */
export function rivalIn({ you, seats }) {
  return you ? seats.find((seat) => seat.seat !== you.seat) : undefined;
}

/**
 * @param {View} view
 * @param {number | undefined} you the seat to address as "you"
 */
export function duelResult({ seats, called_off }, you) {
  if (called_off) return t("This duel was called off.");
  const winners = seats.filter((seat) => seat.place === 1);
  return winners.length > 1 ? t("It is a draw.") : victory(winners[0], you);
}

/** @param {Guesser} winner @param {number | undefined} you */
function victory({ seat, name }, you) {
  return seat === you ? t("You win!") : t("{name} wins.", { name });
}
