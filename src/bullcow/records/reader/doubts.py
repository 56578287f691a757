"""What the reader asks about, where a line could change the verdict."""

from dataclasses import dataclass

from bullcow.core.scoring import Score


@dataclass(frozen=True, slots=True)
class Choice:
    value: str  # what `Options.answers` takes
    title: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """A line that may mean several things."""

    line: int  # from 1
    text: str
    question: str
    choices: list[Choice]
    board: int | None  # an index into the records, from 0
    row: int | None  # the row that it stands beside, from 1


@dataclass(frozen=True, slots=True)
class Gap:
    """A line that cannot be read. The answer "talk" drops it."""

    line: int  # from 1
    text: str
    why: str
    board: int | None  # an index into the records, from 0, or None if there are no records
    row: int  # the number that it would have among the rows that were read, from 1
    guess: str | None
    score: Score | None
