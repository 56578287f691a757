"""The habit behind most of a class's slips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bullcow.coach.habits import HABITS, Habit
from bullcow.coach.lessons.names import TITLES, LessonName
from bullcow.coach.reviews.judgement import judge
from bullcow.core.message import Message, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

_MAX_ROWS = 15  # One pupil who types at random must not outweigh the class.


@dataclass(frozen=True, slots=True)
class PupilSlip:
    seat: int
    item: int
    row: int
    text: str
    habit: Habit


@dataclass(frozen=True, slots=True)
class CommonSlip:
    title: str
    advice: str
    lesson: LessonName
    lesson_title: str
    times: int
    pupils: int
    example: PupilSlip


def slips_of(seat: int, boards: Mapping[int, tuple[Rules, Sequence[Clue]]]) -> list[PupilSlip]:
    """`boards` has one pupil's, by the item's number."""
    slips = []
    for item, (rules, clues) in boards.items():
        for row, judged in enumerate(judge(rules, clues[:_MAX_ROWS]), 1):
            if judged.habit:
                opening = Message("Guess {row} was {guess}.", row=row, guess=clues[row - 1].guess)
                slips.append(PupilSlip(seat, item, row, sentences(opening, judged.text), judged.habit))
    return slips


def commonest(slips: Sequence[PupilSlip]) -> CommonSlip | None:
    """In a tie, the plainer habit is taken."""
    alike = max(([slip for slip in slips if slip.habit == habit] for habit in HABITS), key=len)
    if not alike:
        return None
    example = min(alike, key=lambda slip: slip.row)  # A late one takes long to show to a class.
    title, advice, lesson = HABITS[example.habit]
    pupils = len({slip.seat for slip in alike})
    return CommonSlip(title, advice, lesson, TITLES[lesson], len(alike), pupils, example)
