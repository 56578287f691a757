"""What the reader asks about, where a line could change the verdict."""

from dataclasses import dataclass
from typing import NamedTuple

from bullcow.core.message import ContextMessage, Message
from bullcow.core.notation.counts import Counts
from bullcow.core.scoring import Score
from bullcow.core.text import plain

_MAX_SHOWN = 200  # characters
_TITLES = {
    "win": ContextMessage("meaning of a line", "A win"),
    "nothing": ContextMessage("meaning of a line", "No digit is right"),
    "secret": ContextMessage("meaning of a line", "The secret"),
    "guess": ContextMessage("meaning of a line", "The new guess"),
    "score": ContextMessage("meaning of a line", "The whole new score"),
    "part": ContextMessage("meaning of a line", "Part of the score"),
    "talk": ContextMessage("meaning of a line", "Just talk"),
}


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


class Question(NamedTuple):
    """A doubt that has no place in the table yet."""

    line: int
    text: Message
    choices: list[Choice]
    guess: str  # the code that it is about


class UnplacedGap(NamedTuple):
    """A gap that has no place in the table yet."""

    line: int
    why: Message
    guess: str | None = None
    counts: Counts | None = None
    code: str = "unreadable_line"  # that of its refusal


class UnreadableLine(Exception):
    def __init__(self, gap: UnplacedGap) -> None:
        self.gap = gap


def no_guess(line: int) -> UnplacedGap:
    return UnplacedGap(line, Message("Line {line}: here is a score without a guess.", line=line))


def unclear_score(line: int, text: str, guess: str | None) -> UnplacedGap:
    return UnplacedGap(
        line, Message("Line {line}: cannot read the score in {text}.", line=line, text=text), guess
    )


def half_a_score(line: int, guess: str | None) -> UnplacedGap:
    cause = Message('Line {line}: one count is not a whole score. Write it as "1B 2C".', line=line)
    return UnplacedGap(line, cause, guess)


def shown(line: str) -> str:
    """As much of a line as stands beside its question."""
    return plain(" ".join(line[:_MAX_SHOWN].split()))


def question_of_reply(line: int, guess: str, *meanings: str) -> Question:
    return _question(line, Message("Is this the answer to {guess}?", guess=guess), guess, *meanings)


def question_of_secret(line: int, code: str) -> Question:
    return _question(line, Message("Is {code} the secret of this board?", code=code), code, "secret")


def question_of_second_guess(line: int, code: str, guess: str) -> Question:
    text = Message("Does {code} replace the guess {guess}?", code=code, guess=guess)
    return _question(line, text, guess, "guess")


def question_of_correction(line: int, guess: str, *, is_part: bool) -> Question:
    text = Message("Does this change the score of {guess}?", guess=guess)
    return _question(line, text, guess, "score", *["part"] * is_part)


def _question(line: int, text: Message, guess: str, *values: str) -> Question:
    return Question(line, text, [Choice(value, _TITLES[value]) for value in (*values, "talk")], guess)
