"""The moves of a duel."""

from dataclasses import replace
from typing import get_args

from bullcow.core.errors import IllegalMove, Refusal
from bullcow.core.game import Game
from bullcow.core.match.modes import Level, computer_name
from bullcow.core.match.moves import SeatComputer
from bullcow.core.match.outcome import can_guess, stage
from bullcow.core.match.seats import add_seat, numbered_name
from bullcow.core.match.state import Match, Round
from bullcow.core.message import Message, with_commas


def join(match: Match, player: str | None, name: str, secret: str) -> Match:
    if len(match.seats) == 2:
        raise IllegalMove("full", Message("This duel has its two players already."))
    match = add_seat(match, player, name)
    match = _offer(match, len(match.seats), secret)
    return replace(match, rounds=(_first_boards(match),)) if len(match.seats) == 2 else match


def seat_computer(match: Match, move: SeatComputer) -> Match:
    _require_duel(match)
    if move.level not in get_args(Level):
        raise Refusal(
            "unknown_level", Message("The levels are {levels}.", levels=with_commas(get_args(Level)))
        )
    match = join(match, None, "", move.secret)
    name = numbered_name(match, 2, computer_name(move.level))
    return match.with_seat(2, name=name, level=move.level, rng_seed=move.rng_seed)


def is_played(match: Match) -> bool:
    """Whether both seats of this duel are taken, and its round is over."""
    return match.setup.mode == "duel" and len(match.seats) == 2 and stage("duel", match.round) == "finished"


def whose_turn(match: Match) -> int | None:
    """Of the seats that can guess, the one that is behind; if they are level, the first.

    In a duel in turns, each rematch has the other seat first.
    """
    first = 2 if match.setup.turns and len(match.rounds) % 2 == 0 else 1
    seats = [seat for seat in match.round.boards if can_guess(match.round, seat)]
    return min(seats, key=lambda seat: (len(match.round.boards[seat].clues), seat != first), default=None)


def waits_for_turn(match: Match, seat: int) -> bool:
    return match.setup.turns and can_guess(match.round, seat) and whose_turn(match) != seat


def rematch(match: Match, seat: int, secret: str) -> Match:
    _require_duel(match)
    if not is_played(match):
        raise IllegalMove("not_finished", Message("A rematch can be offered once the duel has been played."))
    match = _offer(match, match.seat(seat).number, secret)
    if len(match.round.offers) < 2:
        return match
    return replace(match, rounds=(*match.rounds, _first_boards(match)))


def call_off(match: Match, seat: int) -> Match:
    _require_duel(match)
    match.seat(seat)
    if stage("duel", match.round) == "finished":
        raise IllegalMove("game_over", Message("This duel is over."))
    return match.with_round(stopped=True)


def _offer(match: Match, seat: int, secret: str) -> Match:
    return match.with_round(offers={**match.round.offers, seat: match.setup.rules.parse(secret)})


def _first_boards(match: Match) -> Round:
    rules, offers = match.setup.rules, match.round.offers
    return Round(boards={1: Game(rules, offers[2]), 2: Game(rules, offers[1])})


def _require_duel(match: Match) -> None:
    if match.setup.mode != "duel":
        raise IllegalMove("wrong_mode", Message("That can be done only in a duel."))
