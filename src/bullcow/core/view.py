"""What one player may see of a match.

A view is built up field by field, never by deleting from the match, so a new field is private
until it is added here. Field names are the API's JSON.
"""

from dataclasses import dataclass

from bullcow.core.errors import NotFound
from bullcow.core.game import Game, Status
from bullcow.core.match import Match, Mode
from bullcow.core.outcome import Stage, stage
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score


@dataclass(frozen=True, slots=True)
class Row:
    """A clue, flat."""

    guess: str
    bulls: int
    cows: int

    @classmethod
    def of(cls, clue: Clue) -> "Row":
        return cls(clue.guess, clue.score.bulls, clue.score.cows)

    @property
    def clue(self) -> Clue:
        return Clue(self.guess, Score(self.bulls, self.cows))


@dataclass(frozen=True, slots=True)
class You:
    seat: int
    status: Status
    clues: tuple[Row, ...]
    secret: str | None


@dataclass(frozen=True, slots=True)
class Guesser:
    name: str
    guesses: int
    status: Status
    place: int | None


@dataclass(frozen=True, slots=True)
class View:
    id: str
    revision: int
    mode: Mode
    rules: Rules
    status: Stage
    you: You | None
    seats: tuple[Guesser, ...]


def no_such_match() -> NotFound:
    return NotFound("unknown_match", "There is no such game here. Check the link or the code.")


def view_of(match: Match, player: str | None) -> View:
    seat = match.seat_of(player)
    if seat is None:
        raise no_such_match()
    board = match.round.boards[seat.number]
    return View(
        id=match.id,
        revision=match.revision,
        mode=match.setup.mode,
        rules=match.setup.rules,
        status=stage(match.round),
        you=You(seat.number, board.status, _rows(board), None if board.status == "playing" else board.secret),
        seats=(Guesser(seat.name, len(board.clues), board.status, 1 if board.status == "solved" else None),),
    )


def _rows(board: Game) -> tuple[Row, ...]:
    return tuple(map(Row.of, board.clues))
