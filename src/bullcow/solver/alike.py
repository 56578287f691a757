"""Leaving out guesses that differ only in digits which the clues cannot tell apart."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from bullcow.core.rules import Rules
from bullcow.solver.codes import Codes, all_codes, columns, digits_held


def unlike_guesses(rules: Rules, played: Iterable[str], codes: Codes) -> Codes:
    """Guesses enough to divide, in every possible way, any group that `played` has made of `codes`.

    The digits that nobody has played are alike, and so are those that no candidate holds.
    """
    held = int(np.bitwise_or.reduce(digits_held(codes, rules.digits)))
    tried = set("".join(played))
    # A digit that may not come first is like no other.
    absent = "".join(digit for digit in rules.first_digits if not held >> int(digit) & 1)
    unplayed = "".join(digit for digit in rules.first_digits if digit not in tried and digit not in absent)
    return _first_of_each(rules, absent, unplayed)


def first_alike(rules: Rules, opening: str) -> str:
    """The lowest code that renaming digits makes of an opening. Its groups are as hard as the opening's."""
    renamed = "".join(dict.fromkeys(digit for digit in opening if digit in rules.first_digits))
    return opening.translate(str.maketrans(renamed, rules.first_digits[: len(renamed)]))


@lru_cache(maxsize=512)
def _first_of_each(rules: Rules, *classes: str) -> Codes:
    """The codes in which each class's digits make their first appearances in order."""
    codes = all_codes(rules)
    is_first = np.ones(len(codes), np.bool_)
    for digits in classes:
        ranks = np.zeros(16, np.int8)
        ranks[list(map(int, digits))] = range(1, len(digits) + 1)
        highest = np.zeros(len(codes), np.int8)
        for rank in ranks[columns(codes, rules.digits)]:
            is_first &= rank <= highest + 1
            highest = np.maximum(highest, rank)
    return codes.compress(is_first)
