"""The arrays that the compiled search works on."""

from collections.abc import Iterable
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.solver.books import fixed_digits, place_orders
from bullcow.solver.codes import all_codes, pack, score_keys, unpack
from bullcow.solver.exact.lanes import LANES, WIN

Array = NDArray[Any]

# Inside the search a digit is its index here, so that the first code of all is 1234.
DIGITS = "1234567890"
MAX_DEPTH = 32
_CACHE_LINE = 64  # bytes
_CACHE_BUCKETS = 1 << 20


class Space(NamedTuple):
    """A code is its index in `numbered(rules)`, and a set of candidates is an array of those."""

    table: Array  # [code, code]: the score's number, whichever is the guess
    digits: Array  # [code, place]
    masks: Array  # [code]: its digits, a bit each
    floors: Array  # [branches, size]: the total of the fullest possible tree
    entropy_costs: Array  # [size]: size * log(size), in whole numbers
    cache: Array  # [bucket, entry]: a set's hash, and what is known of it
    labels: Array  # scratch for hashing
    gains: Array  # [guess]: scratch
    sizes: Array  # [score, lane]: scratch
    queues: Array  # [depth, guess]: the guesses to try
    groups: Array  # [depth, member]: a set, sorted by score
    parts: Array  # [depth, group]: its size, start and bound, whether that is exact, and scratch
    symmetries: Array  # [depth, symmetry]: ten new names for the digits, then an order of the places
    progress: Array  # [depth]: guesses tried, guesses to try, members settled, members in hand
    stop: Array  # set from outside to end the search
    fixed: int  # mask of the digits that cannot be renamed
    alphabet: int  # mask of the digits that a code may hold
    repeats: bool


@lru_cache(maxsize=2)
def numbered(rules: Rules) -> dict[str, int]:
    codes = (unpack(word, rules.digits) for word in all_codes(rules))
    ordered = sorted(codes, key=lambda code: [DIGITS.index(digit) for digit in code])
    return {code: index for index, code in enumerate(ordered)}


def new_space(rules: Rules) -> Space:
    table, digits, masks, floors, entropy_costs = _constants(rules)
    orders = list(place_orders(rules))
    symmetries = np.zeros((MAX_DEPTH + 1, len(orders), len(DIGITS) + rules.digits), np.uint8)
    symmetries[0] = [(*range(len(DIGITS)), *order) for order in orders]
    return Space(
        table,
        digits,
        masks,
        floors,
        entropy_costs,
        cache=_aligned((_CACHE_BUCKETS, 4, 2), np.int64),
        labels=np.zeros((2 * rules.digits + 4, len(DIGITS)), np.int64),
        gains=_aligned(table.shape[1:], np.uint8),
        sizes=np.zeros((WIN + 1, LANES), np.int16),
        queues=np.zeros((MAX_DEPTH, rules.count), np.int64),
        groups=np.zeros((MAX_DEPTH, rules.count), np.uint16),
        parts=np.zeros((MAX_DEPTH, WIN + 1, 5), np.int64),
        symmetries=symmetries,
        progress=np.zeros((MAX_DEPTH, 4), np.int64),
        stop=np.zeros(1, np.int64),
        fixed=_mask(fixed_digits(rules)),
        alphabet=_mask(rules.alphabet),
        repeats=rules.repeats,
    )


@lru_cache(maxsize=2)  # One entry takes 100 MB at most.
def _constants(rules: Rules) -> tuple[Array, ...]:
    codes = numbered(rules)
    digits = np.array([[DIGITS.index(digit) for digit in code] for code in codes], np.uint8)
    masks = np.array([_mask(code) for code in codes], np.int64)
    sizes = np.arange(len(codes) + 1)
    floors = np.zeros((WIN + 1, len(sizes)), np.int64)
    for branches in range(1, WIN + 1):
        found, level = 0, 1
        while found < len(codes):
            floors[branches] += np.maximum(sizes - found, 0)
            found, level = found + level, level * branches
    entropy_costs = np.rint(256 * sizes * np.log(np.maximum(sizes, 1))).astype(np.int64)
    return _table(list(codes)), digits, masks, floors, entropy_costs


def _table(codes: list[str]) -> Array:
    # Repeated guesses fill the last block.
    guesses = np.resize(pack(codes), -(-len(codes) // LANES) * LANES)
    table = _aligned((len(codes), len(guesses)), np.uint8)
    seen = np.zeros(256, np.bool_)
    for row, code in zip(table, codes, strict=True):
        row[:] = score_keys(guesses, code)
        seen[row] = True
    numbers = (np.cumsum(seen) - 1).astype(np.uint8)
    numbers[table[0, 0]] = WIN
    for row in table:
        row[:] = numbers.take(row)
    return table


def _mask(digits: Iterable[str]) -> int:
    return sum(1 << DIGITS.index(digit) for digit in set(digits))


def _aligned(shape: tuple[int, ...], kind: type[np.integer]) -> Array:
    """Zeros that start on one of the processor's cache lines, so that no block or bucket straddles two."""
    size = prod(shape) * np.dtype(kind).itemsize
    spare = np.zeros(size + _CACHE_LINE, np.uint8)
    return spare[-spare.ctypes.data % _CACHE_LINE :][:size].view(kind).reshape(shape)
