"""What a link holds. Scores and results are not here, since whoever opens it works them out."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from bullcow.core.game import Game, guess_all
from bullcow.core.rules import Rules
from bullcow.core.scoring import Vocabulary

ID_BITS = 40
MAX_ITEMS = 30

TaskKind = Literal["homework", "number"]


def new_id() -> str:
    return f"{secrets.randbits(ID_BITS):010x}"


@dataclass(frozen=True, slots=True)
class NumberItem:
    """A number to find."""

    rules: Rules
    secret: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class PuzzleItem:
    """A puzzle, as its answer and the guesses of its rows."""

    rules: Rules
    secret: str = field(repr=False)
    rows: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class LessonItem:
    name: str


Item = NumberItem | PuzzleItem | LessonItem


@dataclass(frozen=True, slots=True)
class Attempt:
    """What a person has done about one item."""

    guesses: tuple[str, ...] = ()  # For a puzzle, these are the answers tried.
    gave_up: bool = False  # For a puzzle, this means that its solution was shown.
    hinted: bool = False
    drills: int = 0  # how many of a lesson's drills were got right


@dataclass(frozen=True, slots=True)
class Task:
    """Homework, or one number that a winner sends to friends."""

    kind: TaskKind
    id: str
    items: tuple[Item, ...]
    title: str = ""
    language: str = ""  # a tag, or nothing to leave the reader's own
    vocabulary: Vocabulary | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """It holds its whole task, so that it stands alone."""

    task: Task
    id: str  # This is the same in each reply that one person sends to one task.
    name: str
    attempts: tuple[Attempt, ...]  # one for each item


@dataclass(frozen=True, slots=True)
class DuelBoard:
    secret: str = field(repr=False)
    attempt: Attempt | None = None  # None until its player has finished


@dataclass(frozen=True, slots=True)
class DuelMessage:
    """The boards are those of `round`, in the order of play, and then the first of a rematch.

    The rival plays the first and the third, and the starter the second. Only the last can be unplayed.
    """

    id: str
    rules: Rules
    starter: str
    boards: tuple[DuelBoard, ...]
    rival: str = ""
    rival_id: str | None = None  # This comes with the first reply, since several people may answer one link.
    round: int = 1
    wins: tuple[int, int] = (0, 0)  # the starter's and the rival's, in the rounds before this one


Content = Task | Reply | DuelMessage


def played(rules: Rules, secret: str, attempt: Attempt) -> Game:
    """The attempt as a game, scored afresh. One that no game allows is refused."""
    game = guess_all(Game(rules, secret), attempt.guesses)
    return game.give_up() if attempt.gave_up else game
