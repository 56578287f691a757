"""A drill: some rows, and questions about them, with the verdict on every possible answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bullcow.coach.wording.explanations import Line
from bullcow.core.match.view import Row
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    right: bool
    verdict: str
    why: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Question:
    subject: str  # a digit, a place or a number
    answers: tuple[Answer, ...]


@dataclass(frozen=True, slots=True)
class Drill:
    rules: Rules
    clues: tuple[Row, ...]
    task: str
    questions: tuple[Question, ...]

    @classmethod
    def of(cls, rules: Rules, clues: Sequence[Clue], task: str, questions: Iterable[Question]) -> "Drill":
        return cls(rules, tuple(map(Row.of, clues)), task, tuple(questions))


def answer(label: str, right: bool, why: Iterable[Line]) -> Answer:
    return Answer(label, right, Message("Right!") if right else Message("Not quite."), tuple(why))
