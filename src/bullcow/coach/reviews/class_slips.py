"""The slip that a class makes most often. Results say what a slip is, and reviews name its lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bullcow.coach.lessons.names import TITLES, LessonName
from bullcow.coach.reviews.remarks import oversight
from bullcow.core.match.results import breaks_a_row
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
    lesson: LessonName


@dataclass(frozen=True, slots=True)
class CommonSlip:
    lesson_title: str
    times: int
    pupils: int
    example: PupilSlip


def slips_of(seat: int, boards: Mapping[int, tuple[Rules, Sequence[Clue]]]) -> list[PupilSlip]:
    """`boards` has one pupil's, by the item's number."""
    slips = []
    for item, (rules, clues) in boards.items():
        for index, clue in enumerate(clues[:_MAX_ROWS]):
            if breaks_a_row(clues, index):
                text, lesson = oversight(rules, clues[:index], clue.guess)
                assert lesson, "an oversight has a lesson"
                opening = Message("Guess {row} was {guess}.", row=index + 1, guess=clue.guess)
                slips.append(PupilSlip(seat, item, index + 1, sentences(opening, text), lesson))
    return slips


def commonest(slips: Sequence[PupilSlip]) -> CommonSlip | None:
    """Slips are of one kind if they have one lesson. In a tie, the earlier lesson is taken."""
    alike = max(([slip for slip in slips if slip.lesson == lesson] for lesson in TITLES), key=len)
    if not alike:
        return None
    # A second guess often breaks a row on purpose, and a late one takes long to show to a class.
    example = min(alike, key=lambda slip: (slip.row == 2, slip.row))
    return CommonSlip(TITLES[example.lesson], len(alike), len({slip.seat for slip in alike}), example)
