"""How many candidates each of many guesses would put in each group.

Candidates lie 64 to a word, in one bit set for each digit at each position. A guess picks its sets and
adds them up bit by bit, as a circuit would, so that each NumPy operation scores 64 candidates in every word.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.solver.codes import Codes, columns

Bits = NDArray[np.uint64]
Sizes = NDArray[np.int32]

_WORDS_AT_ONCE = 12_000  # keeps the twenty or so arrays in use within the second-level cache


def words_for(codes: Codes) -> int:
    return -(-len(codes) // 64)


def group_sizes(rules: Rules, sets: Sequence[Codes], guesses: Codes) -> Sizes:
    """Sizes by [score, set, guess]. The scores come in no promised order, but the win is the last."""
    starts = np.cumsum([0, *map(words_for, sets)])
    padded = np.zeros(starts[-1] * 64, np.uint64)
    for start, codes in zip(starts, sets, strict=False):
        padded[start * 64 : start * 64 + len(codes)] = codes
    occupied = _bits(padded != 0)[:, None]
    holds = columns(padded, rules.digits)[:, None, :] == np.arange(10, dtype=np.uint8)[:, None]
    at = _bits(holds)  # [position, digit, word]
    anywhere = np.bitwise_or.reduce(at)
    step = max(1, _WORDS_AT_ONCE // len(occupied))
    at, anywhere = np.ascontiguousarray(at.transpose(0, 2, 1)), np.ascontiguousarray(anywhere.T)
    digits = columns(guesses, rules.digits).astype(np.intp)
    parts = []
    for first in range(0, len(guesses), step):
        counts = _count(rules, at, anywhere, occupied, digits[:, first : first + step])
        if len(sets) == len(occupied):
            parts.append(counts.astype(np.int32))
        elif len(sets) == 1:
            parts.append(counts.sum(axis=1, dtype=np.int32, keepdims=True))
        else:
            parts.append(np.add.reduceat(counts, starts[:-1], axis=1, dtype=np.int32))
    return np.concatenate(parts, axis=2)


def _count(
    rules: Rules, at: Bits, anywhere: Bits, occupied: Bits, digits: NDArray[np.intp]
) -> NDArray[np.uint8]:
    """Sizes by [score, word, guess]."""
    length = rules.digits
    bulls = _by_count([at[position].take(digits[position], axis=1) for position in range(length)], occupied)
    fewest = max(0, 2 * length - len(rules.alphabet))
    groups = bulls
    if fewest < length:
        found = _by_count([anywhere.take(row, axis=1) for row in digits], occupied)
        groups = [found[right] & bulls[n] for right in range(fewest, length + 1) for n in range(right + 1)]
    if length > 1:
        del groups[-2]  # every digit right and just one out of place cannot happen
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
