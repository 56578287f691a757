"""The moves of a duel."""

from dataclasses import replace
from typing import get_args

from bullcow.core.errors import IllegalMove, Refusal
from bullcow.core.game import Game
from bullcow.core.match.moves import SeatComputer
from bullcow.core.match.outcome import stage
from bullcow.core.match.seats import add_seat
from bullcow.core.match.state import Level, Match, Round

DAY = 24 * 3600


def join(match: Match, player: str | None, name: str, secret: str) -> Match:
    if len(match.seats) == 2:
        raise IllegalMove("full", "This duel has its two players already.")
    if match.round.stopped:
        raise IllegalMove("finished", "This duel was called off.")
    match = add_seat(match, player, name)
    match = _offer(match, len(match.seats), secret)
    return replace(match, rounds=(_first_boards(match),)) if len(match.seats) == 2 else match


def seat_computer(match: Match, move: SeatComputer) -> Match:
    _require_duel(match)
    if move.level not in get_args(Level):
        raise Refusal("unknown_level", f"The levels are {', '.join(get_args(Level))}.")
    match = join(match, None, f"Computer ({move.level})", move.secret)
    return match.with_seat(2, level=move.level, dice=move.dice)


def rematch(match: Match, seat: int, secret: str) -> Match:
    _require_duel(match)
    if stage("duel", match.round) != "finished" or len(match.seats) < 2:
        raise IllegalMove("not_finished", "A rematch can be offered once the duel has been played.")
    match = _offer(match, match.seat(seat).number, secret)
    if len(match.round.offers) < 2:
        return match
    return replace(match, rounds=(*match.rounds, _first_boards(match)))


def can_call_off(match: Match, now: int) -> bool:
    """After a day of standing still; or at any time, while nobody has come."""
    if match.setup.mode != "duel":
        return False
    current = stage("duel", match.round)
    return current == "waiting" or (current == "playing" and now - match.moved_at >= DAY)


def call_off(match: Match, seat: int, at: int) -> Match:
    _require_duel(match)
    match.seat(seat)
    if stage("duel", match.round) == "finished":
        raise IllegalMove("game_over", "This duel is over.")
    if not can_call_off(match, at):
        raise IllegalMove("too_soon", "A duel can be called off once it has stood still for a day.")
    return match.with_round(stopped=True)


def _offer(match: Match, seat: int, secret: str) -> Match:
    return match.with_round(offers={**match.round.offers, seat: match.setup.rules.parse(secret)})


def _first_boards(match: Match) -> Round:
    rules, offers = match.setup.rules, match.round.offers
    return Round(boards={1: Game(rules, offers[2]), 2: Game(rules, offers[1])})


def _require_duel(match: Match) -> None:
    if match.setup.mode != "duel":
        raise IllegalMove("wrong_mode", "That can be done only in a duel.")
