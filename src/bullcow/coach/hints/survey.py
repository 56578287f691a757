"""The candidates that are left, counted, listed and charted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bullcow.core.rules import ALL_DIGITS, Rules
from bullcow.core.scoring import Clue
from bullcow.solver.codes import Codes, digits_at, unpack
from bullcow.solver.filtering import fitting_some

MAX_LISTED = 30  # More candidates than this are counted but not listed.


@dataclass(frozen=True, slots=True)
class Survey:
    remaining: int
    candidates: list[str] | None  # None if there are too many to list
    chart: list[dict[str, int]]  # for each position, how many candidates have each digit there


def survey_of(rules: Rules, clues: Sequence[Clue]) -> Survey:
    codes = fitting_some(rules, clues)
    few = [unpack(code, rules.digits) for code in codes] if len(codes) <= MAX_LISTED else None
    return Survey(len(codes), few, _chart(rules, codes))


def _chart(rules: Rules, codes: Codes) -> list[dict[str, int]]:
    """For each position, how many candidates have each digit there."""
    counts = (
        np.bincount(digits_at(codes, rules.digits, position), minlength=len(ALL_DIGITS))
        for position in range(1, rules.digits + 1)
    )
    return [{digit: int(count[int(digit)]) for digit in rules.alphabet} for count in counts]
