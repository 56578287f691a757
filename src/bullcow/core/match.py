"""A match: seats, and rounds of boards. `play` changes one; `outcome` judges it; `view` shows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bullcow.core.game import Game
from bullcow.core.rules import Rules

Mode = Literal["solo"]


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before the first move."""

    mode: Mode
    rules: Rules
    secret: str | None = field(default=None, repr=False)  # the computer's number, where it sets one
    seed: str | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    player: str
    name: str


@dataclass(frozen=True, slots=True)
class Round:
    """One go at the secrets. A board is a `Game`, filed under the seat that guesses on it."""

    boards: Mapping[int, Game] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    setup: Setup
    revision: int = 0  # the number of moves so far
    moved_at: int = 0  # Unix time of the last one
    seats: tuple[Seat, ...] = ()
    rounds: tuple[Round, ...] = (Round(),)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    def seat_of(self, player: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)
