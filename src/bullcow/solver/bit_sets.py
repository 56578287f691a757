"""Scoring 64 codes in each operation.

Codes lie 64 to a word, in one bit set for each digit at each position and one for each digit anywhere.
Another code picks the sets of its own digits, and they are added up bit by bit, as a circuit would.
A score is the same whichever code is the secret, so the sets can hold candidates or guesses.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.core.scoring import Score, order_is_enough, possible_scores
from bullcow.solver.codes import Codes, columns, occurrences

Bits = NDArray[np.uint64]
_Count = TypeVar("_Count", int, NDArray[np.intp])

_DIGITS = np.arange(10, dtype=np.uint8)[:, None]


class BitSets(NamedTuple):
    rows: Bits  # by [set, word]
    occupied: Bits  # by word: the bits that stand for a code


@cache
def group_scores(rules: Rules) -> list[Score]:
    """The possible scores, in the order of every table. The win is last."""
    return sorted(possible_scores(rules), key=lambda score: (score.digits, score.bulls))


def words_for(count: _Count) -> _Count:
    return -(-count // 64)


def bit_sets(rules: Rules, codes: Codes) -> BitSets:
    """A 0 among `codes` stands for no code."""
    padded = np.zeros(words_for(len(codes)) * 64, np.uint64)
    padded[: len(codes)] = codes
    holds = columns(padded, rules.digits)[:, None, :] == _DIGITS
    at = _packed(holds)
    if rules.repeats:
        # A guess's second 7 is right where a code holds two or more, so each has a set of its own.
        earlier = np.arange(rules.digits, dtype=np.uint8)[:, None, None]
        anywhere = _packed(holds.sum(axis=0, dtype=np.uint8) > earlier)
    else:
        anywhere = np.bitwise_or.reduce(at, keepdims=True)
    return BitSets(np.concatenate([at, anywhere]).reshape(-1, at.shape[-1]), _packed(padded != 0))


def rows_picked(rules: Rules, codes: Codes) -> NDArray[np.intp]:
    """By [pick, code]: the sets that count each code's bulls, and then those for its right digits."""
    digits = columns(codes, rules.digits)
    picks = [digits + np.arange(0, 10 * rules.digits, 10, dtype=np.uint8)[:, None]]
    if not order_is_enough(rules):
        picks.append((occurrences(digits) if rules.repeats else digits) + np.uint8(10 * rules.digits))
    return np.concatenate(picks, dtype=np.intp)


def by_score(rules: Rules, picked: list[Bits], occupied: Bits) -> Iterator[Bits]:
    """The codes that give each of `group_scores`, from the sets that `rows_picked` names."""
    bulls = _by_count(picked[: rules.digits], occupied)
    if len(picked) == rules.digits:
        return (bulls[score.bulls] for score in group_scores(rules))
    found = _by_count(picked[rules.digits :], occupied)
    return (found[score.digits] & bulls[score.bulls] for score in group_scores(rules))


def binary_sum(terms: list[Bits]) -> list[Bits]:
    """How many of the sets each code is in, as a set for each binary place, the lowest first."""
    places = []
    while terms:
        total, carries = terms.pop(), []
        while terms:
            other = terms.pop()
            carry, total = total & other, total ^ other
            if terms:
                third = terms.pop()
                carry |= total & third
                total ^= third
            carries.append(carry)
        places.append(total)
        terms = carries
    return places


def _by_count(terms: list[Bits], occupied: Bits) -> list[Bits]:
    """For each n from 0, the codes that are in exactly n of the sets."""
    most, places = len(terms), binary_sum(terms)
    # From the sum's highest binary place down, each set divides in two.
    sets = [occupied]
    for place in reversed(range(len(places))):
        divided = []
        for high, members in enumerate(sets):
            if (2 * high + 1) << place > most:
                divided.append(members)
            else:
                ones = members & places[place]
                divided += [members ^ ones, ones]
        sets = divided
    return sets


def _packed(flags: NDArray[np.bool_]) -> Bits:
    return np.packbits(flags, axis=-1).view(np.uint64)
