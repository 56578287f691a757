"""Steps that were found earlier, worded afresh, since a front end stores them in one language."""

from collections.abc import Sequence
from typing import NamedTuple

from bullcow.coach.hints.next_hint import check_finding
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.steps import Finding, Step, StepFinder
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


class Cited(NamedTuple):
    """What a step settled, and the rows and steps that it rests on."""

    finding: Finding
    rows: Sequence[int]
    uses: Sequence[int]


def retold(rules: Rules, clues: Sequence[Clue], found: Sequence[Cited]) -> list[Step | None]:
    """Each step again, or None for one that is not true of these rows."""
    for each in found:
        check_finding(rules, each.finding)
    finder = StepFinder(Evidence(rules, clues))
    return [finder.retell(*each) for each in found]
