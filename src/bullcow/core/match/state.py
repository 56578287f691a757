"""A match: seats, and rounds of boards. `apply` changes one; `outcome` judges it; `view` shows it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bullcow.core.errors import NotFound
from bullcow.core.game import Game
from bullcow.core.match.modes import Level, Mode
from bullcow.core.message import Message
from bullcow.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before the first move."""

    mode: Mode
    rules: Rules
    secret: str | None = field(default=None, repr=False)  # the computer's number, where it sets one
    seed: str | None = None
    daily: str | None = None  # the date, for a daily number begun on its own day
    code: str | None = None  # a party's room code
    # A seeded game's start is kept in milliseconds, since seconds cannot tell a first try from a replay.
    seeded_at_ms: int | None = None
    lobby: bool = False  # whether the first round waits for the host, and people can join between rounds
    turns: bool = False  # whether a duel's players alternate
    one_device: bool = False  # whether a duel's second seat is for the first player's guest
    by_link: bool = False  # whether a solo board's number came from a person, in a link


@dataclass(frozen=True, slots=True)
class Seat:
    """Guessers are numbered from 1 as they join, so a host who sets the first number has seat 0."""

    number: int
    player: str | None  # None for the computer
    name: str
    level: Level | None = None
    rng_seed: str = field(default="", repr=False)
    removed: bool = False
    ticket: str | None = field(default=None, repr=False)  # the hash of what moves the seat to another device
    ticket_at: int = 0
    # The last ticket is kept, so that a retry succeeds.
    used_ticket: str | None = field(default=None, repr=False)
    former_players: tuple[str, ...] = ()  # the players who held the seat before it moved
    forgotten_rounds: int = 0  # how many of the first rounds its player has deleted from their history


@dataclass(frozen=True, slots=True)
class Projection:
    """A board of an ended round that the host shows to the room."""

    round: int
    seat: int
    is_named: bool
    slide: int


@dataclass(frozen=True, slots=True)
class Round:
    """One game of a match. A board is a `Game`, filed under the seat that guesses on it."""

    boards: Mapping[int, Game] = field(default_factory=dict)
    # A removed player's board counts for nothing, but is kept in case they are let back in.
    removed_boards: Mapping[int, Game] = field(default_factory=dict)
    offers: Mapping[int, str] = field(default_factory=dict, repr=False)  # secrets for a duel yet to start
    setter: int | None = None
    # A newcomer to a party gets this board. It is empty in a race, and shared by all in together.
    common_board: Game | None = None
    authors: tuple[int, ...] = ()  # who made each guess on the shared board
    hinted: frozenset[int] = frozenset()  # the seats that took a hint
    started_at: int = 0
    stopped: bool = False  # whether the host ended the round, or a player called it off
    rules: Rules | None = None  # None means the rules of the set-up.
    lobby_secret: str | None = field(default=None, repr=False)  # the number, until the host starts the round
    projection: Projection | None = None


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    setup: Setup
    revision: int = 0  # the number of moves so far
    moved_at: int = 0  # the Unix time of the last move of play
    seats: tuple[Seat, ...] = ()
    rounds: tuple[Round, ...] = (Round(),)
    locked: bool = False
    ranking_hidden: bool = False
    last_mover: int | None = None  # the seat behind a duel's latest move of play

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.round.rules or self.setup.rules

    def rules_in(self, round_number: int) -> Rules:
        return self.rounds[round_number - 1].rules or self.setup.rules

    @property
    def is_in_lobby(self) -> bool:
        return self.round.lobby_secret is not None and not self.round.stopped

    @property
    def is_party(self) -> bool:
        return self.setup.mode in ("race", "together")

    @property
    def host(self) -> Seat:
        return self.seats[0]

    @property
    def guessers(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.removed and seat.number != self.round.setter]

    def seat_of(self, player: str | None) -> Seat | None:
        """The player's seat, even one that they were removed from."""
        return next((seat for seat in self.seats if player is not None and seat.player == player), None)

    def seat(self, number: int, *, even_removed: bool = False) -> Seat:
        for seat in self.seats:
            if seat.number == number and (even_removed or not seat.removed):
                return seat
        raise NotFound("unknown_seat", Message("That player is not in this room."))

    def with_round(self, **changes: Any) -> Match:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, **changes)))

    def with_seat(self, number: int, **changes: Any) -> Match:
        old = self.seat(number, even_removed=True)
        return replace(self, seats=tuple(replace(old, **changes) if s is old else s for s in self.seats))
