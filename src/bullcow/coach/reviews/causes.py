"""Every habit that could explain a slip.

A review names only the plainest. But a guess that swaps a digit that is in for one that is out shows two
habits, and only the player's other slips can tell which of them is theirs.
"""

from collections.abc import Sequence

import numpy as np

from bullcow.coach.habits import Habit
from bullcow.coach.reviews.judgement import judge
from bullcow.coach.reviews.weakness import Causes, SlipInGame
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.solver.codes import Codes, digits_at, digits_held
from bullcow.solver.filtering import fitting


def slips_with_causes(rules: Rules, clues: Sequence[Clue]) -> list[SlipInGame]:
    return [
        (index + 1, each.habit, _causes(rules, clues[:index], clues[index].guess))
        for index, each in enumerate(judge(rules, clues))
        if each.habit
    ]


def _causes(rules: Rules, earlier: Sequence[Clue], guess: str) -> Causes:
    codes = fitting(rules, earlier)
    causes = _wrong_digits(rules, codes, guess) or _wrong_places(rules, codes, guess)
    if not causes or len(list(broken_rows(earlier, guess))) == 1:
        causes["miscounted_row"] = []
    return causes


def _wrong_digits(rules: Rules, codes: Codes, guess: str) -> Causes:
    held = digits_held(codes, rules.digits)
    possible, certain = (
        {digit for digit in rules.alphabet if int(mask) >> int(digit) & 1}
        for mask in (np.bitwise_or.reduce(held), np.bitwise_and.reduce(held))
    )
    wrong: dict[Habit, set[str]] = {
        "used_out_digit": set(guess) - possible,
        "left_out_digit": certain - set(guess),
    }
    return {habit: sorted(digits) for habit, digits in wrong.items() if digits}


def _wrong_places(rules: Rules, codes: Codes, guess: str) -> Causes:
    for position, digit in enumerate(guess, 1):
        if not (digits_at(codes, rules.digits, position) == int(digit)).any():
            return {"forgot_place": [digit]}
    return {}
