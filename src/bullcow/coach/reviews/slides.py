"""A finished board as slides for a class: each guess, and then what could be worked out from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.reviews.ratings import review_with_remarks
from bullcow.coach.steps import Finding, StepFinder
from bullcow.coach.wording.explanations import Line
from bullcow.core.message import Message, PluralMessage
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

_STEPS_FOR_A_ROW = 3
_ROWS_WITH_STEPS = 12
_MAX_ROWS = 100


@dataclass(frozen=True, slots=True)
class Slide:
    rows: int  # how many of the board's rows are shown
    title: str
    lines: tuple[Line, ...]


def walkthrough(rules: Rules, clues: Sequence[Clue]) -> list[Slide]:
    slides, found = [], list[Finding]()
    for number, (row, remark) in enumerate(review_with_remarks(rules, clues[:_MAX_ROWS]), 1):
        left = PluralMessage("{count} number left.", "{count} numbers left.", row.after)
        is_win = row.bulls == rules.digits
        # The first guess gets no remark, since all openings are much alike.
        said = [*[row.remark] * (number > 1), Message("Digitally correct!") if is_win else left]
        title = Message("Guess {row} was {guess}.", row=number, guess=row.guess)
        slides.append(Slide(number, title, tuple(Line(text, (number, *remark.rows)) for text in said)))
        if number <= _ROWS_WITH_STEPS and not is_win:
            for step in islice(StepFinder(Evidence(rules, clues[:number]), found), _STEPS_FOR_A_ROW):
                found.append(step.finding)
                title = Message("Step {number}: {fact}", number=step.number, fact=step.text)
                slides.append(Slide(number, title, step.argument))
    return slides
