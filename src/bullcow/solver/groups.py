"""How many candidates each of many guesses would put in each group.

Candidates lie 64 to a word, in one bit set for each digit at each position. A guess picks its sets and
adds them up bit by bit, as a circuit would, so that each NumPy operation scores 64 candidates in every word.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.core.scoring import Score, order_is_enough, possible_scores
from bullcow.solver.codes import Codes, columns

Bits = NDArray[np.uint64]
Sizes = NDArray[np.int32]

_WORDS_AT_ONCE = 12_000  # This keeps the twenty or so arrays in use within the second-level cache.


def words_for(codes: Codes) -> int:
    return -(-len(codes) // 64)


@cache
def group_scores(rules: Rules) -> list[Score]:
    return sorted(possible_scores(rules), key=lambda score: (score.digits, score.bulls))


def group_sizes(rules: Rules, sets: Sequence[Codes], guesses: Codes) -> Sizes:
    """Sizes by [score, set, guess]. The scores are those of `group_scores`, with the win last."""
    starts = np.cumsum([0, *map(words_for, sets)])
    padded = np.zeros(starts[-1] * 64, np.uint64)
    for start, codes in zip(starts, sets, strict=False):
        padded[start * 64 : start * 64 + len(codes)] = codes
    occupied = _bits(padded != 0)[:, None]
    holds = columns(padded, rules.digits)[:, None, :] == np.arange(10, dtype=np.uint8)[:, None]
    at = _bits(holds)  # [position, digit, word]
    digits = columns(guesses, rules.digits).astype(np.intp)
    if rules.repeats:
        # A guess's second 7 is right where a candidate holds two or more, so each has a set of its own.
        times = holds.sum(axis=0, dtype=np.uint8)
        anywhere = _bits(np.concatenate([times > earlier for earlier in range(rules.digits)]))
        held = digits + 10 * np.array(
            [(digits[:place] == digits[place]).sum(axis=0) for place in range(rules.digits)]
        )
    else:
        anywhere, held = np.bitwise_or.reduce(at), digits
    step = max(1, _WORDS_AT_ONCE // len(occupied))
    at, anywhere = np.ascontiguousarray(at.transpose(0, 2, 1)), np.ascontiguousarray(anywhere.T)
    parts = []
    for first in range(0, len(guesses), step):
        some = slice(first, first + step)
        counts = _count(rules, at, anywhere, occupied, digits[:, some], held[:, some])
        if len(sets) == len(occupied):
            parts.append(counts.astype(np.int32))
        else:  # Summing slices is several times as quick as `np.add.reduceat`.
            sums = [counts[:, start:end].sum(axis=1, dtype=np.int32) for start, end in pairwise(starts)]
            parts.append(np.stack(sums, axis=1))
    return np.concatenate(parts, axis=2)


def _count(
    rules: Rules, at: Bits, anywhere: Bits, occupied: Bits, digits: NDArray[np.intp], held: NDArray[np.intp]
) -> NDArray[np.uint8]:
    """Sizes by [score, word, guess]."""
    length = rules.digits
    bulls = _by_count([at[position].take(digits[position], axis=1) for position in range(length)], occupied)
    if order_is_enough(rules):
        groups = [bulls[score.bulls] for score in group_scores(rules)]
    else:
        found = _by_count([anywhere.take(row, axis=1) for row in held], occupied)
        groups = [found[score.digits] & bulls[score.bulls] for score in group_scores(rules)]
    counts = np.empty((len(groups), *groups[0].shape), np.uint8)
    for index, group in enumerate(groups):
        np.bitwise_count(group, out=counts[index])
    return counts


def _by_count(terms: list[Bits], occupied: Bits) -> list[Bits]:
    """For each n from 0, the candidates that are in exactly n of the sets."""
    most, planes = len(terms), []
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
        planes.append(total)
        terms = carries
    # From the sum's highest binary place down, each set divides in two.
    sets = [occupied]
    for place in reversed(range(len(planes))):
        divided = []
        for high, members in enumerate(sets):
            if (2 * high + 1) << place > most:
                divided.append(members)
            else:
                ones = members & planes[place]
                divided += [members ^ ones, ones]
        sets = divided
    return sets


def _bits(flags: NDArray[np.bool_]) -> Bits:
    return np.packbits(flags, axis=-1).view(np.uint64)
